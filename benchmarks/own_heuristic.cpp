// A heuristic that is written in Prolog, for the built-in 8-puzzle.

#include "report.h"
#include "run_program.h"

#include <QTemporaryFile>

namespace statewalk::benchmark {
namespace {

constexpr auto manhattanInProlog = R"(
estimate(mine, Board, Goal, H) :-
    findall(Moves, tile_needs(Board, Goal, Moves), All),
    sum_list(All, H).

tile_needs(Board, Goal, Moves) :-
    place(Tile, Board, Row, Column),
    Tile > 0,
    once(place(Tile, Goal, GoalRow, GoalColumn)),
    Moves is abs(Row - GoalRow) + abs(Column - GoalColumn).

place(Tile, Board, Row, Column) :-
    nth1(Row, Board, Tiles),
    nth1(Column, Tiles, Tile).
)";

} // namespace

void measureOwnHeuristic() {
    QTemporaryFile file;
    if (!file.open() || file.write(manhattanInProlog) < 0 || !file.flush())
        qFatal("cannot write the heuristic to a file");
    const QStringList problem{
        "tiles",         "724506831",   "--goal", "blank-first", "--heuristic-file",
        file.fileName(), "--heuristic", "mine"};

    std::vector<ProgramRun> runs(5);
    for (ProgramRun& run : runs) {
        run = runProgram(STATEWALK_CLI, QStringList{"solve", "--algorithm", "astar"} + problem);
        if (!run.output.contains("26 moves")) qFatal("A* did not find the 26 moves");
    }
    report("A* on Russell and Norvig's board, with Manhattan distance written in Prolog",
           medianRun(runs).seconds, 0.5, "s");

    const ProgramRun check =
        runProgram(STATEWALK_CLI, QStringList{"compare", "--check-heuristics", "--csv"} + problem);
    if (!check.output.contains("181440")) qFatal("not every board was checked");
    note("Checking that heuristic on all 181,440 boards", check.seconds, "s");
}

} // namespace statewalk::benchmark
