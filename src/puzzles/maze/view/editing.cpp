#include "puzzles/maze/view/editing.h"

#include "puzzles/maze/view/sprites.h"
#include "text/message.h"

namespace statewalk::maze {
namespace {

enum ToolIndex { WallTool, EraseTool, MudTool, SwampTool, StartTool, GoalTool };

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
        if (cost == wall && (cell == maze.start || cell == maze.goal)) {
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

Reaction moveEnd(const MazePuzzle& puzzle, Cell Maze::* end, Cell cell) {
    Maze maze = puzzle.maze();
    if (!maze.grid->contains(cell) || maze.*end == cell) return {};
    if (!maze.grid->isOpen(cell))
        return {.refusal = say("That is a wall. The start and the goal need open cells.")};
    maze.*end = cell;
    return {.redrawn = puzzle.on(maze)};
}

} // namespace

std::vector<Tool> editingTools() {
    const auto costly = [](int cost) {
        return say("Drag to paint ground that costs %1 to enter. As text, any cost up to 9 can be "
                   "typed.",
                   cost);
    };
    return {{say("Wall"), say("Drag to draw walls."), true},
            {say("Erase"), say("Drag to turn walls and costly ground into plain floor."), true},
            {say("Mud (%1)", mudCost), costly(mudCost), true},
            {say("Swamp (%1)", swampCost), costly(swampCost), true},
            {say("Start"), say("Click or drag to where the walk should start."), true},
            {say("Goal"), say("Click or drag to where the walk should end."), true}};
}

Reaction applyTool(const MazePuzzle& puzzle, const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::Stroke) return {};
    switch (gesture.tool) {
    case WallTool: return paint(puzzle, gesture, wall);
    case EraseTool: return paint(puzzle, gesture, plainFloor);
    case MudTool: return paint(puzzle, gesture, mudCost);
    case SwampTool: return paint(puzzle, gesture, swampCost);
    case StartTool: return moveEnd(puzzle, &Maze::start, cellUnder(gesture.point));
    case GoalTool: return moveEnd(puzzle, &Maze::goal, cellUnder(gesture.point));
    default: return {};
    }
}

} // namespace statewalk::maze
