#include "puzzles/maze/kind.h"

#include "puzzles/maze/formats/likeness.h"
#include "puzzles/maze/formats/notation.h"
#include "puzzles/maze/formats/read_setup.h"
#include "puzzles/maze/generators.h"
#include "puzzles/maze/maze_puzzle.h"
#include "puzzles/maze/solver/heuristic_template.h"
#include "puzzles/own_heuristics.h"
#include "text/csv_reader.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk::maze {
namespace {

constexpr auto swamp = "...............\n"
                       "......333......\n"
                       ".....35553.....\n"
                       "....3599953....\n"
                       ".S..3599953..G.\n"
                       "....3599953....\n"
                       "....3599953....\n"
                       ".....35553.....\n"
                       "......333......\n";

constexpr auto pocket = ".................\n"
                        ".................\n"
                        ".....########....\n"
                        "............#....\n"
                        "............#....\n"
                        ".S..........#..G.\n"
                        "............#....\n"
                        "............#....\n"
                        ".....########....\n"
                        ".................\n"
                        ".................\n";

constexpr auto lockedRoom = "...........\n"
                            ".S....####.\n"
                            "..#...#..#.\n"
                            "..#...#.G#.\n"
                            "..#...####.\n"
                            "...........\n";

std::vector<Example> examples() {
    const auto drawn = [](const char* source, const char* diagonal = "no") {
        return Setup{.kind = "maze", .options = {{"diagonal", diagonal}}, .source = source};
    };
    const auto generated = [](const char* style, const char* size) {
        return Setup{.kind = "maze", .options = {{"generate", style}, {"size", size}}};
    };
    return {{say("A maze with loops (34 moves)"), {.kind = "maze"}},
            {say("Only one route (110 moves)"), generated("perfect", "21x31")},
            {say("Round the swamp is cheaper (20 moves)"), drawn(swamp)},
            {say("A trap for greedy search (22 moves)"), drawn(pocket)},
            {say("The trap, with diagonal steps (17 moves)"), drawn(pocket, "yes")},
            {say("A large maze (334 moves)"), generated("loops", "101x151")},
            {say("A locked room (impossible)"), drawn(lockedRoom)}};
}

PuzzlePtr replacing(const Puzzle& current, const Maze& maze) {
    const auto& plain = dynamic_cast<const MazePuzzle&>(withoutOwnHeuristics(current));
    return keepingOwnHeuristics(current, plain.on(maze));
}

std::vector<Generator> generators() {
    const Generator::Number rows{say("Rows"), shortestGeneratedSide, longestSide, usualRows};
    const Generator::Number columns{say("Columns"), shortestGeneratedSide, longestSide,
                                    usualColumns};
    const Generator::Number seed{say("Maze number (the same number makes the same maze)"), 0,
                                 999'999};
    using Numbers = std::vector<int>;
    return {
        {say("A maze with only one route"),
         {rows, columns, seed},
         [](const Puzzle& current, const Numbers& numbers) {
             return replacing(current, perfectMaze(numbers[0], numbers[1], numbers[2]));
         }},
        {say("A maze with loops"),
         {rows, columns, seed},
         [](const Puzzle& current, const Numbers& numbers) {
             return replacing(current, mazeWithLoops(numbers[0], numbers[1], numbers[2]));
         }},
        {say("An empty field"), {rows, columns}, [](const Puzzle& current, const Numbers& numbers) {
             return replacing(current, emptyMaze(numbers[0], numbers[1]));
         }}};
}

std::vector<PuzzleOption> options() {
    return {{.name = "diagonal",
             .help = say("allow diagonal steps, which cut no corner"),
             .title = say("Directions"),
             .inWindow = {{"no", say("4 directions")}, {"yes", say("8 directions")}},
             .shapesState = false},
            {"generate", "STYLE", say("make a maze: perfect, loops (the default) or empty")},
            {"size", "RxC", say("its rows by columns (default %1x%2)", usualRows, usualColumns)},
            {"seed", "S", say("the same seed makes the same maze (default 1)")},
            {.name = "scenario",
             .placeholder = "PATH",
             .help = say("take the start and goal from a Moving AI .scen file"),
             .namesFile = true},
            {"problem", "N", say("which of that file's problems, counted from 1")}};
}

/// In accounts, brackets stand for a minus sign. So a spreadsheet turns (14,20) into a number.
std::string cellInWords(const std::string& state) {
    const Cell cell = readCell(state);
    return "row " + std::to_string(cell.row + 1) + " column " + std::to_string(cell.column + 1);
}

/// There is no way back: -14.2 may have been (14,2) or (14,20), and -142 (1,42) or (14,2).
std::string unlessNegative(const std::string& cell) {
    if (readDecimal(cell).value_or(0) >= 0) return cell;
    throw InputError(say("A spreadsheet has turned a cell of the maze into the number %1. Copy the "
                         "cell from the worksheet, and write it like this: row 14 column 20.",
                         quote(cell)));
}

prompt::Goal mazeGoal() {
    const auto animate = [](const prompt::Arguments& arguments) {
        Setup setup{.kind = "maze"};
        if (arguments.size() == 1) setup.options["seed"] = arguments[0];
        if (arguments.size() >= 2) setup.options["size"] = arguments[0] + "x" + arguments[1];
        if (arguments.size() == 3) setup.options["seed"] = arguments[2];
        return prompt::Animate{setup};
    };
    return {"maze",
            0,
            3,
            +animate,
            {{"maze.", say("Walk through a maze.")},
             {"maze(31,61,7).", say("Make one of 31 by 61 squares. 7 is the maze's number.")}}};
}

} // namespace

PuzzleKind kind() {
    return {.name = "maze",
            .title = say("Maze"),
            .options = options(),
            .examples = examples(),
            .make = readSetup,
            .map = MapFormat{say("Mazes (*.txt *.maze *.lay *.map *.csv)"), "txt"},
            .generators = generators(),
            .resembles = likenessToMaze,
            .inSpreadsheets = {cellInWords, unlessNegative},
            .promptGoals = {mazeGoal()},
            .heuristicTemplate = heuristicTemplate};
}

} // namespace statewalk::maze
