// Korf's 100 boards, beside a plain IDA* with Manhattan distance. Both come from ../shared.

#include "report.h"
#include "run_program.h"
#include "shared_boards.h"

#include <QTemporaryDir>

#include <array>

namespace statewalk::benchmark {
namespace {

constexpr double baselineNodesOnFirstBoard = 276'361'932;
constexpr double baselineNodesInAll = 36'302'807'931;

/// Returns the nodes that they took.
double checkAnswers(const QByteArray& output, const QList<KnownBoard>& known) {
    const QList<QByteArray> lines = output.trimmed().split('\n');
    if (lines.size() != known.size()) qFatal("some boards got no answer");
    double nodes = 0;
    for (int i = 0; i < lines.size(); ++i)
        nodes += checkProof(lines[i], known[i]);
    return nodes;
}

} // namespace

void measureFifteen() {
    const QList<KnownBoard> known = sharedBoards("korf100.tsv");
    if (known.empty()) return;
    QByteArray boards;
    for (const KnownBoard& board : known)
        boards += board.start.toUtf8() + '\n';
    const QTemporaryDir folder;
    const QString baseline = folder.filePath("baseline");
    runProgram("g++", {"-O2", STATEWALK_SHARED "/tools/manhattan_baseline.cpp", "-o", baseline});

    // In turns, so that a change in the machine's mood meets all three.
    std::array<std::vector<ProgramRun>, 3> runs; // the baseline, then by threads
    for (int turn = 0; turn < 5; ++turn) {
        runs[0].push_back(runProgram(baseline, {}));
        for (const int threads : {1, 2})
            runs[threads].push_back(
                runProgram(STATEWALK_CLI,
                           {"solve", "tiles", "--batch", "-", "--goal", "blank-first", "--json",
                            "--threads", QString::number(threads)},
                           boards));
    }
    const ProgramRun first = medianRun(runs[0]);
    if (first.output.trimmed().split(' ').last().toDouble() != baselineNodesOnFirstBoard)
        qFatal("the baseline did not run as stated");
    const double baselineSeconds = first.seconds / baselineNodesOnFirstBoard * baselineNodesInAll;
    note("Korf's 100 boards: the baseline", baselineSeconds, "s");
    for (const int threads : {1, 2}) {
        const ProgramRun run = medianRun(runs[threads]);
        const QString what = QString("Korf's 100 boards, `--threads %1`: ").arg(threads);
        note(what + "time, tables included", run.seconds, "s");
        reportAtLeast(what + "speed against the baseline", baselineSeconds / run.seconds,
                      threads == 1 ? 100 : 250, "times");
        report(what + "memory", run.peakMegabytes, 100, "MB");
        note(what + "nodes", checkAnswers(run.output, known) / 1e6, "million");
    }
}

} // namespace statewalk::benchmark
