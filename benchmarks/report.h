#pragma once

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <vector>

namespace statewalk::benchmark {

/// Prints a row of the table, and remembers whether the figure is above its target.
void report(const QString& what, double figure, double atMost, const QString& unit);

template <class Work>
double millisecondsFor(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return timer.nsecsElapsed() / 1e6;
}

inline double percentile(std::vector<double> samples, int percent) {
    std::ranges::sort(samples);
    return samples.at((samples.size() - 1) * percent / 100);
}

// The sections.
void measureProcesses();
void measureQueens();
void measureFrames();
void measureSearchView();
void measureMaze();
void measureStateSpace();

} // namespace statewalk::benchmark
