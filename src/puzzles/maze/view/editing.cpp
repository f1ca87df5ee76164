#include "puzzles/maze/view/editing.h"

#include "puzzles/maze/view/sprites.h"
#include "text/message.h"

#include "paint/tool_icons.h"
#include <algorithm>

namespace statewalk::maze {
namespace {

enum ToolIndex { WallTool, EraseTool, MudTool, SwampTool, StartTool, GoalTool, MoreGoalsTool };

constexpr std::uint8_t mudCost = 3;
constexpr std::uint8_t swampCost = 9;

/// Each cell shares a side with the one before, however fast the mouse went.
std::vector<Cell> cellsAlong(Cell from, Cell to) {
    const Cell way = to - from;
    const std::int64_t rows = std::abs(way.row);
    const std::int64_t columns = std::abs(way.column);
    std::vector<Cell> cells{from};
    for (std::int64_t down = 0, across = 0; down < rows || across < columns;) {
        const bool sideways = (2 * across + 1) * rows < (2 * down + 1) * columns;
        ++(sideways ? across : down);
        cells.push_back(cells.back() + (sideways ? Cell{0, way.column > 0 ? 1 : -1}
                                                 : Cell{way.row > 0 ? 1 : -1, 0}));
    }
    return cells;
}

Reaction paint(const MazePuzzle& puzzle, const Gesture& stroke, std::uint8_t cost) {
    Maze maze = puzzle.maze();
    const Grid& grid = puzzle.grid();
    Reaction reaction;
    std::vector<std::uint8_t> costs;
    for (const Cell cell : cellsAlong(cellUnder(stroke.strokeFrom), cellUnder(stroke.point))) {
        if (!grid.contains(cell) || grid.cost(cell) == cost) continue;
        if (cost == wall && (cell == maze.start || maze.isGoal(cell))) {
            reaction.refusal = say("A wall cannot stand on the start or the goal.");
            continue;
        }
        if (costs.empty()) costs = grid.bulk()->cells;
        costs[grid.indexOf(cell)] = cost;
    }
    if (costs.empty()) return reaction;
    maze.grid = std::make_shared<Grid>(grid.columns(), std::move(costs));
    reaction.redrawn = puzzle.on(maze);
    return reaction;
}

/// Lets `change` put the start or a goal on a cell, if that is an open one.
Reaction placeEnd(const MazePuzzle& puzzle, Cell cell, const auto& change) {
    Maze maze = puzzle.maze();
    if (!maze.grid->contains(cell)) return {};
    if (!maze.grid->isOpen(cell))
        return {.refusal = say("That is a wall. The start and the goal need open cells.")};
    change(maze);
    return {.redrawn = puzzle.on(maze)};
}

Reaction moveStart(const MazePuzzle& puzzle, Cell cell) {
    if (cell == puzzle.maze().start) return {};
    return placeEnd(puzzle, cell, [&](Maze& maze) { maze.start = cell; });
}

Reaction moveGoal(const MazePuzzle& puzzle, Cell from, Cell to) {
    if (puzzle.maze().isGoal(to)) return {};
    return placeEnd(puzzle, to, [&](Maze& maze) {
        std::vector<Cell> goals = maze.goals();
        std::ranges::replace(goals, maze.goalNearest(from), to);
        maze.setGoals(goals);
    });
}

Reaction addOrRemoveGoal(const MazePuzzle& puzzle, Cell cell) {
    std::vector<Cell> goals = puzzle.maze().goals();
    if (std::erase(goals, cell) == 0) goals.push_back(cell);
    if (goals.empty()) return {.refusal = say("A maze needs a goal. Add another one first.")};
    if (goals.size() > mostGoals)
        return {.refusal = say("A maze may have at most %1 goals.", writeCount(mostGoals))};
    return placeEnd(puzzle, cell, [&](Maze& maze) { maze.setGoals(goals); });
}

} // namespace

std::vector<Tool> editingTools() {
    const auto costly = [](int cost) {
        return say("Drag to paint ground that costs %1 to enter. As text, any cost up to 9 can be "
                   "typed.",
                   cost);
    };
    return {
        {say("Wall"), say("Drag to draw walls."), true, tool_icons::bricks()},
        {say("Erase"), say("Drag to turn walls and costly ground into plain floor."), true,
         tool_icons::eraser()},
        {say("Mud (%1)", mudCost), costly(mudCost), true, tool_icons::waves(2)},
        {say("Swamp (%1)", swampCost), costly(swampCost), true, tool_icons::waves(3)},
        {say("Start"), say("Click or drag to where the walk should start."), true,
         tool_icons::start()},
        {say("Goal"), say("Click or drag to where the walk should end."), true, tool_icons::goal()},
        {say("More goals"),
         say("Click a cell to add a goal, or a goal to take it away. Any "
             "one of the goals will do."),
         false, tool_icons::moreGoals()}};
}

Reaction applyTool(const MazePuzzle& puzzle, const Gesture& gesture) {
    const Cell cell = cellUnder(gesture.point);
    if (gesture.kind == Gesture::Kind::Click && gesture.tool == MoreGoalsTool)
        return addOrRemoveGoal(puzzle, cell);
    if (gesture.kind != Gesture::Kind::Stroke) return {};
    switch (gesture.tool) {
    case WallTool: return paint(puzzle, gesture, wall);
    case EraseTool: return paint(puzzle, gesture, plainFloor);
    case MudTool: return paint(puzzle, gesture, mudCost);
    case SwampTool: return paint(puzzle, gesture, swampCost);
    case StartTool: return moveStart(puzzle, cell);
    case GoalTool: return moveGoal(puzzle, cellUnder(gesture.strokeFrom), cell);
    default: return {};
    }
}

} // namespace statewalk::maze
