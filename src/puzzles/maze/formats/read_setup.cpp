#include "puzzles/maze/formats/read_setup.h"

#include "model/incomplete_setup.h"
#include "puzzles/maze/formats/drawing.h"
#include "puzzles/maze/formats/notation.h"
#include "puzzles/maze/generators.h"
#include "puzzles/maze/maze_puzzle.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::maze {
namespace {

constexpr int usualSeed = 1;
constexpr int largestSeed = 999'999'999;

std::optional<std::string> option(const Setup& setup, const std::string& name) {
    const auto found = setup.options.find(name);
    return found == setup.options.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> numberOption(const Setup& setup, const std::string& name) {
    const auto text = option(setup, name);
    if (!text) return {};
    const auto number = readWholeNumber(*text);
    if (!number || *number > largestSeed)
        throw InputError(say("The %1 must be a whole number of at most nine digits, not %2.", name,
                             quote(*text)));
    return number;
}

bool readDiagonal(const Setup& setup) {
    const std::string value = lowerCase(option(setup, "diagonal").value_or("no"));
    if (value != "yes" && value != "no")
        throw InputError(say("The option diagonal is yes or no, not %1.", quote(value)));
    return value == "yes";
}

Cell readSize(const std::string& text) {
    Scanner scanner(text);
    const Token rows = scanner.take();
    const Token columns = scanner.skip({"x", "*", ","}) ? scanner.take() : rows;
    if (!rows.isNumber() || !columns.isNumber() || !scanner.atEnd())
        throw InputError(
            say("The size %1 cannot be read. Write rows by columns, such as 15x21.", quote(text)));
    expectWithinLimit(rows.number(), columns.number());
    if (std::min(rows.number(), columns.number()) < shortestGeneratedSide)
        throw InputError(
            say("A new maze needs at least %1 rows and %1 columns.", shortestGeneratedSide));
    return {rows.number(), columns.number()};
}

Maze generate(const Setup& setup) {
    const std::string style = lowerCase(option(setup, "generate").value_or("loops"));
    const auto sizeText = option(setup, "size");
    const Cell size = sizeText ? readSize(*sizeText) : Cell{usualRows, usualColumns};
    const int seed = numberOption(setup, "seed").value_or(usualSeed);
    if (style == "perfect") return perfectMaze(size.row, size.column, seed);
    if (style == "loops") return mazeWithLoops(size.row, size.column, seed);
    if (style == "empty") return emptyMaze(size.row, size.column);
    throw InputError(say("There is no style of maze called %1. Choose from: perfect, loops, empty.",
                         quote(style)));
}

Drawing readMap(const Setup& setup) {
    if (setup.source.empty()) {
        const Maze maze = generate(setup);
        return {maze.grid, maze.start, {maze.goal}};
    }
    if (option(setup, "generate") || option(setup, "size"))
        throw InputError(say("--generate and --size make a new maze, so leave out --file."));
    return blaming(say("The maze cannot be read."), [&] { return readDrawing(setup.source); });
}

/// What is typed outranks a scenario, and that outranks the map's own marks.
void overrideEnds(const Setup& setup, Drawing& drawing) {
    const auto problem = numberOption(setup, "problem");
    if (const auto scenario = option(setup, "scenario")) {
        const auto [start, goal] = blaming(say("The scenario cannot be used."), [&] {
            return readScenario(*scenario, problem, *drawing.grid);
        });
        drawing.start = start;
        drawing.goals = {goal};
    } else if (problem) {
        throw InputError(say("--problem chooses from a .scen file. Give that with --scenario."));
    }
    if (!setup.start.empty())
        drawing.start =
            blaming(say("The start cannot be read."), [&] { return readCell(setup.start); });
    if (!setup.goals().empty()) drawing.goals.clear();
    for (const std::string& goal : setup.goals())
        drawing.goals.push_back(
            blaming(say("The goal cannot be read."), [&] { return readCell(goal); }));
}

void expectOpen(const Grid& grid, Cell cell, const std::string& name) {
    if (!grid.contains(cell))
        throw InputError(say("%1 %2 is outside the maze, whose last row and column are %3.", name,
                             writeCell(cell), writeCell({grid.rows() - 1, grid.columns() - 1})));
    if (!grid.isOpen(cell))
        throw InputError(say("%1 %2 is on a wall. Choose an open cell: the row comes first, and "
                             "both count from 1.",
                             name, writeCell(cell)));
}

std::string sayWhatIsMissing(const Drawing& drawing) {
    if (drawing.goals.size() > mostGoals)
        return say("The maze marks %1 goals, and the limit is %2. Choose some with --goal, such as "
                   "--goal \"%3\".",
                   writeCount(drawing.goals.size()), writeCount(mostGoals),
                   writeCell(drawing.goals[0]));
    if (drawing.start) return say("The maze marks no goal. Give one with --goal \"(row,column)\".");
    if (!drawing.goals.empty())
        return say("The maze marks no start. Give one after the word maze, as \"(row,column)\".");
    return say("The maze marks no start and no goal. Give both, each as (row,column), like this: "
               "maze \"(1,1)\" --goal \"(5,8)\"");
}

/// Fills in the missing ends, with cells that are far apart and yet joined.
Maze withChosenEnds(const Drawing& drawing) {
    const Grid& grid = *drawing.grid;
    const auto farthestFrom = [&](Cell cell) { return grid.reachableFrom(cell).back(); };
    const bool hasGoal = !drawing.goals.empty();
    const Cell start = drawing.start ? *drawing.start
                       : hasGoal     ? farthestFrom(drawing.goals[0])
                                     : grid.inLargestRegion();
    Maze maze{drawing.grid, start, hasGoal ? drawing.goals[0] : farthestFrom(start)};
    if (hasGoal && drawing.goals.size() <= mostGoals) maze.setGoals(drawing.goals);
    return maze;
}

} // namespace

PuzzlePtr readSetup(const Setup& setup) {
    const bool diagonal = readDiagonal(setup);
    Drawing drawing = readMap(setup);
    overrideEnds(setup, drawing);
    if (drawing.start) expectOpen(*drawing.grid, *drawing.start, say("The start"));
    const std::string theGoal = say("The goal");
    for (const Cell goal : drawing.goals)
        expectOpen(*drawing.grid, goal, theGoal);
    if (drawing.grid->openCells() == 0) throw InputError(say("Every cell of the maze is a wall."));
    const bool listed = option(setup, "scenario") && setup.start.empty() && setup.goal.empty();
    if (drawing.start && !drawing.goals.empty() && drawing.goals.size() <= mostGoals)
        return std::make_shared<MazePuzzle>(withChosenEnds(drawing), diagonal,
                                            listed ? Ends::FromScenario : Ends::Given);
    throw IncompleteSetup(
        sayWhatIsMissing(drawing),
        std::make_shared<MazePuzzle>(withChosenEnds(drawing), diagonal, Ends::Chosen));
}

} // namespace statewalk::maze
