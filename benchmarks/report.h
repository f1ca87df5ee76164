#pragma once

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <vector>

namespace statewalk::benchmark {

/// Prints a row of the table, and remembers whether the figure is above its target.
void report(const QString& what, double figure, double atMost, const QString& unit);

/// The same, for a figure that should be high.
void reportAtLeast(const QString& what, double figure, double atLeast, const QString& unit);
/// A row without a target.
void note(const QString& what, double figure, const QString& unit);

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

double peakMegabytes(qint64 process);

// The sections.
void measureProcesses();
void measureFifteen();
void measureHardBoards();
void measureSolvers();
void measureFirstAnswers();
void measureUndo();
void measureQueens();
void measureRules();
void measureOwnHeuristic();
void measureFrames();
void measureSearchView();
void measureTyping();
void measureMaze();
void measureGraphFiles();
void measureRace();
void measureStateSpace();

} // namespace statewalk::benchmark
