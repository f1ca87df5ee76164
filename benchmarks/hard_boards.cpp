// The hardest 15-puzzles, and Korf's fifty 5x5 boards. Each is solved by a fresh console.

#include "report.h"
#include "run_program.h"
#include "shared_boards.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace statewalk::benchmark {
namespace {

void measureProofs() {
    for (const KnownBoard& board : sharedBoards("hard-boards.tsv")) {
        const auto prove = [&] {
            return runProgram(STATEWALK_CLI,
                              {"solve", "tiles", board.start, "--json", "--threads", "2"});
        };
        const ProgramRun run = medianRun({prove(), prove(), prove()});
        const QString what = QString("Proving `%1`, %2 moves: ").arg(board.name).arg(board.length);
        const bool isLong = board.length > 72; // the estimate is better on those
        report(what + "time", run.seconds, isLong ? 7 : board.name == "columns" ? 10 : 20, "s");
        report(what + "nodes", checkProof(run.output, board) / 1e6, isLong ? 150 : 250, "million");
        report(what + "memory", run.peakMegabytes, 200, "MB");
    }
}

void measureExcess(const QList<KnownBoard>& boards, const QString& seconds, double atMost) {
    double found = 0;
    double shortest = 0;
    double megabytes = 0;
    for (const KnownBoard& board : boards) {
        const ProgramRun run =
            runProgram(STATEWALK_CLI, {"solve", "tiles", board.start, "--goal", "blank-first",
                                       "--json", "--threads", "2", "--time-limit", seconds});
        const int length = QJsonDocument::fromJson(run.output)["length"].toInt();
        if (length < board.length) qFatal("board %s got no true answer", qPrintable(board.name));
        found += length;
        shortest += board.length;
        megabytes = std::max(megabytes, run.peakMegabytes);
    }
    const QString what = QString("5x5 boards after %1 s: ").arg(seconds);
    report(what + "moves beyond the shortest", 100 * (found / shortest - 1), atMost, "%");
    report(what + "memory", megabytes, 200, "MB");
}

} // namespace

void measureHardBoards() {
    measureProofs();
    if (const QList<KnownBoard> boards = sharedBoards("korf24.tsv"); !boards.empty()) {
        measureExcess(boards, "0.2", 4);
        measureExcess(boards, "1", 2.5);
    }
}

} // namespace statewalk::benchmark
