#include "run_program.h"

#include "report.h"

#include <QProcess>

namespace statewalk::benchmark {

ProgramRun runProgram(const QString& program, const QStringList& arguments,
                      const QByteArray& input) {
    QProcess process;
    const double milliseconds = millisecondsFor([&] {
        process.start("time", QStringList{"--format=%M", program} + arguments);
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished(-1)) qFatal("%s did not run", qPrintable(program));
    });
    const double kilobytes = process.readAllStandardError().trimmed().split('\n').last().toDouble();
    return {process.readAllStandardOutput(), milliseconds / 1000, kilobytes / 1024};
}

ProgramRun medianRun(std::vector<ProgramRun> runs) {
    std::ranges::sort(runs, {}, &ProgramRun::seconds);
    return runs.at(runs.size() / 2);
}

} // namespace statewalk::benchmark
