#include "puzzles/maze/view/editing.h"

#include "paint/tool_icons.h"
#include "puzzles/maze/formats/notation.h"
#include "puzzles/maze/view/sprites.h"
#include "text/message.h"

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
        return {.refusal = say("That is a wall. The start and the goal must stand on the floor.")};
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

/// The start or the goal that is under the pointer.
std::optional<Grip> endUnder(const Maze& maze, const Gesture& gesture) {
    const Cell goal = maze.goalNearest(cellUnder(gesture.point));
    const auto gapTo = [&](Cell cell) {
        const Point gap = gesture.point - centreOf(cell);
        return std::max(std::abs(gap.x), std::abs(gap.y));
    };
    const Cell nearest = gapTo(goal) <= gapTo(maze.start) ? goal : maze.start;
    if (gapTo(nearest) > std::max(cellSize / 2, gesture.slack)) return {};
    return Grip{.sprite = nearest == goal ? GoalId : StartId, .at = centreOf(nearest)};
}

/// Moves the start or a goal to the pointer. Over a wall or another end, it waits where it is.
Reaction carry(const MazePuzzle& puzzle, const Grip& grip, Point pointer) {
    const Maze& maze = puzzle.maze();
    const Cell cell = cellUnder(pointer);
    if (!maze.grid->isOpen(cell) || cell == maze.start || maze.isGoal(cell)) return {.grip = grip};
    Reaction reaction = grip.sprite == StartId
                            ? moveStart(puzzle, cell)
                            : moveGoal(puzzle, cellUnder(grip.at.value_or(pointer)), cell);
    reaction.grip = Grip{.sprite = grip.sprite, .at = centreOf(cell)};
    return reaction;
}

Reaction useTool(const MazePuzzle& puzzle, const Gesture& stroke, int tool) {
    switch (tool) {
    case WallTool: return paint(puzzle, stroke, wall);
    case EraseTool: return paint(puzzle, stroke, plainFloor);
    case MudTool: return paint(puzzle, stroke, mudCost);
    case SwampTool: return paint(puzzle, stroke, swampCost);
    case StartTool: return moveStart(puzzle, cellUnder(stroke.point));
    case GoalTool: return moveGoal(puzzle, cellUnder(stroke.strokeFrom), cellUnder(stroke.point));
    default: return {};
    }
}

/// A grip that has no place holds a tool, and its `sprite` is that tool's index.
Reaction strokeWith(const MazePuzzle& puzzle, const Gesture& stroke, const Grip& grip) {
    if (grip.at) return carry(puzzle, grip, stroke.point);
    Reaction reaction = useTool(puzzle, stroke, grip.sprite);
    reaction.grip = grip;
    return reaction;
}

Reaction pointAt(const Maze& maze, Cell cell) {
    if (!maze.grid->contains(cell)) return {};
    const char* sentence = cell == maze.start        ? sayLater("The start is at %1.")
                           : maze.isGoal(cell)       ? sayLater("The flag is at %1.")
                           : maze.grid->isOpen(cell) ? sayLater("%1 is floor.")
                                                     : sayLater("%1 is a wall.");
    const Point size{cellSize, cellSize};
    return {.whatNext = say(sentence, writeCell(cell)),
            .pointedAt = Area{centreOf(cell) - size * 0.5, size}};
}

} // namespace

bool dragsEnds(int tool) {
    return tool != MoreGoalsTool;
}

std::vector<Tool> editingTools() {
    const auto costly = [](int cost) {
        return say("Drag to paint slow ground. A step onto it costs %1, where a step onto the "
                   "floor costs 1.",
                   cost);
    };
    return {
        {say("Wall"), say("Drag to draw walls. You can drag S and the flag too."), true,
         tool_icons::bricks()},
        {say("Erase"), say("Drag to rub out walls, mud and swamp."), true, tool_icons::eraser()},
        {say("Mud (%1)", mudCost), costly(mudCost), true, tool_icons::waves(2)},
        {say("Swamp (%1)", swampCost), costly(swampCost), true, tool_icons::waves(3)},
        {say("Start"), say("Click the square where the walker should start."), true,
         tool_icons::start()},
        {say("Goal"), say("Click the square where the flag should stand."), true,
         tool_icons::goal()},
        {say("More goals"),
         say("Click a square to add a flag, or click a flag to take it away. The walker may go to "
             "any of them."),
         false, tool_icons::moreGoals()}};
}

Reaction applyTool(const MazePuzzle& puzzle, const Gesture& gesture) {
    const Cell cell = cellUnder(gesture.point);
    if (gesture.kind == Gesture::Kind::Click && gesture.tool == MoreGoalsTool)
        return addOrRemoveGoal(puzzle, cell);
    if (gesture.kind != Gesture::Kind::Stroke) return {};
    if (gesture.grip) return strokeWith(puzzle, gesture, *gesture.grip);
    return strokeWith(puzzle, gesture,
                      endUnder(puzzle.maze(), gesture).value_or(Grip{gesture.tool}));
}

Reaction editUnderSearch(const MazePuzzle& puzzle, const Gesture& gesture) {
    const Maze& maze = puzzle.maze();
    if (gesture.kind == Gesture::Kind::Arrow)
        return pointAt(maze, gesture.point == Point{}
                                 ? maze.start
                                 : cellUnder(gesture.strokeFrom + gesture.point * cellSize));
    if (gesture.grip) return strokeWith(puzzle, gesture, *gesture.grip);
    if (const auto end = endUnder(maze, gesture)) return {.grip = end};
    const Cell cell = cellUnder(gesture.point);
    if (!maze.grid->contains(cell)) return {};
    return {.grip = Grip{maze.grid->isOpen(cell) ? WallTool : EraseTool}};
}

} // namespace statewalk::maze
