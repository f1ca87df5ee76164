#include "model/random.h"
#include "puzzles/catalog.h"
#include "report.h"
#include "run_program.h"
#include "search/solve.h"

namespace statewalk::benchmark {
namespace {

constexpr auto hardestFifteen = "0 11 9 13 12 15 10 14 3 7 6 2 4 8 5 1";

PuzzlePtr tower(int rings, int pegs) {
    return makePuzzle(
        {.kind = "hanoi",
         .options = {{"rings", std::to_string(rings)}, {"pegs", std::to_string(pegs)}}});
}

void measureHanoi() {
    double slowest = 0;
    for (int pegs = 4; pegs <= 8; ++pegs)
        for (int rings = 1; rings <= 20; ++rings)
            slowest = std::max(slowest, 1000 * solve(*tower(rings, pegs)).seconds);
    report("Hanoi: a full tower, the slowest of 4 to 8 pegs and 1 to 20 rings", slowest, 100, "ms");

    Random random(1);
    const PuzzlePtr twelve = tower(12, 4);
    slowest = 0;
    for (int pair = 0; pair < 40; ++pair) {
        // Easy shuffles are nearly towers, which are furthest apart.
        const Difficulty difficulty = pair % 2 == 0 ? Difficulty::Easy : Difficulty::Hard;
        const State start = twelve->between({}, twelve->start())->shuffled(difficulty, random);
        const Outcome outcome =
            solve(*twelve->between(start, twelve->shuffled(difficulty, random)));
        if (!outcome.optimal) qFatal("twelve rings were not proven");
        slowest = std::max(slowest, 1000 * outcome.seconds);
    }
    report("Hanoi: 12 rings on 4 pegs, the slowest of 40 seeded pairs", slowest, 1000, "ms");
}

/// A search gives a node to each successor that it keeps.
double nodesStored(const Puzzle& puzzle, std::uint64_t generated) {
    struct Tally : Observer {
        double added = 0;
        void notice(Event event, const Node& /*node*/) override {
            added += event == Event::Add ? 1 : 0;
        }
    } tally;
    solve(puzzle, {.algorithm = "astar", .budget = {.nodes = generated}, .observer = &tally});
    return tally.added;
}

void measureAStar() {
    const auto run = [](int nodes) {
        const QStringList line{"solve", "tiles",       hardestFifteen,        "--algorithm",
                               "astar", "--max-nodes", QString::number(nodes)};
        return medianRun({runProgram(STATEWALK_CLI, line), runProgram(STATEWALK_CLI, line),
                          runProgram(STATEWALK_CLI, line)});
    };
    const ProgramRun idle = run(1);
    for (const int millions : {2, 20}) {
        const int nodes = millions * 1'000'000;
        const ProgramRun search = run(nodes);
        const QString what = QString("A* on a 15-puzzle, %1 million nodes: ").arg(millions);
        reportAtLeast(what + "nodes a second", millions / (search.seconds - idle.seconds), 5,
                      "million");
        report(what + "memory for a stored node",
               (search.peakMegabytes - idle.peakMegabytes) * (1 << 20) /
                   nodesStored(*makePuzzle({"tiles", hardestFifteen}), nodes),
               64, "bytes");
    }
}

} // namespace

void measureSolvers() {
    measureHanoi();
    measureAStar();
}

} // namespace statewalk::benchmark
