#pragma once

#include <QStringList>

namespace statewalk::benchmark {

struct ProgramRun {
    QByteArray output;
    double seconds = 0;
    double peakMegabytes = 0;
};

/// A fresh process, from its start to its exit. GNU time reads its memory.
ProgramRun runProgram(const QString& program, const QStringList& arguments,
                      const QByteArray& input = {});

/// The one that took the median time.
ProgramRun medianRun(std::vector<ProgramRun> runs);

} // namespace statewalk::benchmark
