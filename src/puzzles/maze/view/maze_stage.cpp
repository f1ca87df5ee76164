#include "puzzles/maze/view/maze_stage.h"

#include "puzzles/maze/view/editing.h"
#include "puzzles/maze/view/leading.h"
#include "puzzles/maze/view/sprites.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::maze {
namespace {

constexpr int sideThatNeedsBeacons = 40;

/// 7 8 9 is the top row of a number pad.
Cell offsetOnNumberPad(int digit) {
    return {1 - (digit - 1) / 3, (digit - 1) % 3 - 1};
}

class MazeStage final : public Stage {
public:
    explicit MazeStage(MazePuzzle puzzle) : puzzle_(std::move(puzzle)) {}

    [[nodiscard]] Picture picture(const Moment& moment) const override {
        const Grid& grid = puzzle_.grid();
        const Point walker =
            mix(centreOf(cellOf(moment.from)), centreOf(cellOf(moment.to)), moment.fraction);
        Picture picture{.size = pictureSize(grid), .sprites = {groundSprite(grid)}};
        // The view must hold still under a pen, and under a search that leaps about.
        picture.focus = moment.editing ? picture.size * 0.5
                        : moment.flood ? centreOf(puzzle_.maze().start)
                                       : walker;
        if (moment.flood)
            picture.sprites.push_back(
                visitedCellsSprite(grid, moment.ripples, tideOf(moment.flood).bulk.get()));
        picture.sprites.push_back(reliefSprite(grid, moment.flood != nullptr));
        if (moment.route) trailOf(moment.route).addTo(picture.sprites, moment.movesWalked, walker);
        if (awaitsAMove(moment))
            picture.sprites.push_back(choicesSprite(cellOf(moment.from), stepsOnwards(moment)));
        addFigures(picture.sprites, moment, walker);
        if (moment.hint) picture.sprites.push_back(hintSprite(cellOf(moment.from), *moment.hint));
        return picture;
    }

    [[nodiscard]] Picture miniature(State state) const override {
        return closeUp(puzzle_.maze(), cellOf(state));
    }

    [[nodiscard]] Reaction play(State state, const Gesture& gesture) const override {
        switch (gesture.kind) {
        case Gesture::Kind::Arrow:
            return walk(state,
                        {static_cast<int>(gesture.point.y), static_cast<int>(gesture.point.x)});
        case Gesture::Kind::Digit: return walk(state, offsetOnNumberPad(gesture.digit));
        case Gesture::Kind::Stroke: return leadWalker(puzzle_, state, gesture);
        case Gesture::Kind::Drop: return {}; // it has walked there already
        default: break;
        }
        const Cell target = cellUnder(gesture.point);
        if (!puzzle_.grid().contains(target)) return {};
        if (!puzzle_.grid().isOpen(target))
            return {.refusal = say("That is a wall. Find a way round it.")};
        return walk(state, target - cellOf(state));
    }

    [[nodiscard]] Reaction edit(State /*state*/, const Gesture& gesture) const override {
        return gesture.onSearch ? editUnderSearch(puzzle_, gesture) : applyTool(puzzle_, gesture);
    }

    [[nodiscard]] bool showsEveryState() const override { return true; }
    [[nodiscard]] std::vector<Tool> tools() const override { return editingTools(); }

    [[nodiscard]] std::optional<FeaturedSearch> showpiece() const override {
        return FeaturedSearch{puzzle_.costsAreEqual() ? "bfs" : "ucs",
                              say("See a search flood it")};
    }

    [[nodiscard]] std::string howToPlay() const override {
        if (puzzle_.diagonal())
            return say("Drag the walker to the flag, or use the arrow keys. The keys 7, 9, 1 and 3 "
                       "step diagonally.");
        return say("Drag the walker to the flag, or use the arrow keys.");
    }

    [[nodiscard]] std::string howToEdit() const override {
        return say(
            "# is a wall and a dot is floor. S is the start and each G is a goal. A digit is "
            "ground that costs that much to enter.");
    }

    [[nodiscard]] double secondsPerMove() const override {
        return std::clamp(4.0 / longerSide(), 0.03, 0.25);
    }

private:
    [[nodiscard]] int longerSide() const {
        return std::max(puzzle_.grid().rows(), puzzle_.grid().columns());
    }

    [[nodiscard]] bool awaitsAMove(const Moment& moment) const {
        return moment.route && moment.movesWalked == moment.route->length() && !moment.hint &&
               !moment.grip && !moment.onPaper && !puzzle_.isGoal(moment.from);
    }

    /// The trail already shows the way back.
    [[nodiscard]] std::vector<Step> stepsOnwards(const Moment& moment) const {
        std::vector<Step> steps = puzzle_.stepsFrom(moment.from);
        std::erase_if(steps, [&](const Step& step) {
            return moment.movesWalked > 0 &&
                   step.state == moment.route->stateAfter(moment.movesWalked - 1);
        });
        return steps;
    }

    void addFigures(std::vector<Sprite>& sprites, const Moment& moment, Point walker) const {
        const Maze& maze = puzzle_.maze();
        std::vector<Sprite> figures{startSprite(maze.start)};
        for (int number = 0; const Cell goal : maze.goals())
            figures.push_back(goalSprite(goal, number++));
        for (Sprite& end : figures)
            end.movable = moment.editing && dragsEnds(moment.tool);
        if (moment.flood) {
            if (const Cell cell = cellOf(moment.to); cell != maze.start && !maze.isGoal(cell))
                figures.push_back(inHandSprite(cell));
        } else if (!moment.editing) {
            const Point dragged = moment.grip ? moment.grip->dragged.value_or(Point{}) : Point{};
            figures.push_back(walkerSprite(walker + dragged));
            figures.back().home = walker == centreOf(maze.goalNearest(cellUnder(walker)));
        }
        sprites.insert(sprites.end(), figures.begin(), figures.end());
        if (longerSide() < sideThatNeedsBeacons) return;
        for (const Sprite& figure : figures)
            sprites.push_back(beaconFor(figure, puzzle_.grid()));
    }

    /// All the way, or not at all.
    [[nodiscard]] Reaction walk(State state, Cell way) const {
        const int steps = std::max(std::abs(way.row), std::abs(way.column));
        if (steps == 0) return {};
        const auto move = moveAlong({way.row / steps, way.column / steps});
        if (!move || way.row % steps != 0 || way.column % steps != 0)
            return {.refusal = say(
                        "Click a square in a straight line from the walker, or drag the walker.")};
        for (int i = 0; i < steps; ++i) {
            const auto step = puzzle_.tryMove(state, *move);
            if (!step) return {.refusal = puzzle_.whyIllegal(state, *move)};
            state = step->state;
        }
        return {.moves = std::vector<Move>(steps, *move)};
    }

    const Sprite& tideOf(const std::shared_ptr<const ReachedStates>& flood) const {
        if (flood_ != flood) visitedCells_ = visitedCellsSprite(puzzle_.grid(), *flood);
        flood_ = flood;
        return visitedCells_;
    }

    const Trail& trailOf(const std::shared_ptr<const Path>& route) const {
        if (!trail_ || trail_->route() != route) trail_.emplace(route);
        return *trail_;
    }

    MazePuzzle puzzle_;
    // Kept from one picture to the next.
    mutable std::shared_ptr<const ReachedStates> flood_;
    mutable Sprite visitedCells_;
    mutable std::optional<Trail> trail_;
};

} // namespace

std::unique_ptr<Stage> makeStage(const MazePuzzle& puzzle) {
    return std::make_unique<MazeStage>(puzzle);
}

} // namespace statewalk::maze
