#include "puzzles/tiles/view/tiles_stage.h"

#include "puzzles/tiles/view/ideas.h"
#include "puzzles/tiles/view/shapes.h"
#include "puzzles/tiles/view/tray.h"
#include "text/message.h"

#include <algorithm>
#include <cmath>

namespace statewalk::tiles {
namespace {

constexpr int trayId = 100;
constexpr int firstSocketId = 101;
constexpr int hintId = 200;

/// The tiles from the gap to a chosen one, which slide together.
struct Run {
    Move direction = Left; ///< of the gap
    std::vector<int> tiles;
    Point slide; ///< how far each tile goes
};

class TilesStage final : public Stage {
public:
    TilesStage(Grid grid, State goal) : grid_(grid), goal_(goal) {}

    Picture picture(const Moment& moment) const override {
        Picture picture{traySize(grid_)};
        auto& sprites = picture.sprites;
        sprites.push_back({trayId, trayShape, picture.size * 0.5, picture.size});
        for (int cell = 0; cell < grid_.cells(); ++cell)
            sprites.push_back({firstSocketId + cell, socketShape, centreOf(cell), tileSize});
        for (int tile = 1; tile < grid_.cells(); ++tile)
            sprites.push_back(tileSprite(tile, moment));
        drawIdea(picture, moment, grid_, goal_);
        if (moment.hint) sprites.push_back(hintArrow(moment.to, *moment.hint));
        return picture;
    }

    Reaction play(State state, const Gesture& gesture) const override {
        switch (gesture.kind) {
        case Gesture::Kind::Click: return click(state, gesture.point);
        case Gesture::Kind::Drop: return drop(state, gesture.grip.value_or(Grip{}));
        case Gesture::Kind::Arrow: return arrowKey(state, gesture.point);
        default: return {};
        }
    }

    Reaction edit(State state, const Gesture& gesture) const override {
        const auto cell = cellAt(gesture.point);
        if (gesture.kind == Gesture::Kind::Arrow || gesture.kind == Gesture::Kind::Digit || !cell)
            return {};
        if (gesture.grip)
            return {.edited = swapCells(state, cellOf(state, gesture.grip->sprite), *cell)};
        if (tileAt(state, *cell) == blank) return {};
        return {.grip = Grip{tileAt(state, *cell)}};
    }

    std::vector<Idea> ideas() const override { return ideasFor(grid_); }
    std::string conclusion(const Idea& idea, State state) const override {
        return concludeFrom(idea, grid_, state, goal_);
    }

    std::string howToPlay() const override {
        return say("Make the board look like the goal. Click a tile beside the gap to slide it.");
    }
    std::string howToEdit() const override {
        return say("Drag a tile onto another to swap them, or type the numbers row by row, "
                   "with 0 for the gap.");
    }
    double secondsPerMove() const override { return 0.3; }

private:
    Point centreOf(int cell) const { return centreOfCell(grid_, cell); }

    std::optional<int> cellAt(Point point) const {
        const double column = std::floor((point.x - rim) / pitch);
        const double row = std::floor((point.y - rim) / pitch);
        if (column < 0 || column >= grid_.columns || row < 0 || row >= grid_.rows) return {};
        return static_cast<int>(row * grid_.columns + column);
    }

    Sprite tileSprite(int tile, const Moment& moment) const {
        const int from = cellOf(moment.from, tile);
        const int to = cellOf(moment.to, tile);
        const int home = cellOf(goal_, tile);
        const bool atHome = from == home && to == home && !moment.editing;
        const int row = grid_.rowOf(to) + 1;
        const int column = grid_.columnOf(to) + 1;
        return {.id = tile,
                .shape = tileShape,
                .centre =
                    mix(centreOf(from), centreOf(to), ease(moment.fraction)) + pull(tile, moment),
                .size = tileSize,
                .label = std::to_string(tile),
                .spoken = atHome ? say("Tile %1, row %2, column %3, at home", tile, row, column)
                                 : say("Tile %1, row %2, column %3", tile, row, column),
                .tint = evenTint(tile - 1, grid_.cells() - 1),
                .home = atHome,
                .raised = moment.editing && moment.grip && moment.grip->sprite == tile,
                .movable = true};
    }

    /// How far the pupil's hand has moved a tile. In play, tiles stay in their grooves.
    Point pull(int tile, const Moment& moment) const {
        if (!moment.grip || !moment.grip->dragged) return {};
        const Point dragged = *moment.grip->dragged;
        if (moment.editing) return moment.grip->sprite == tile ? dragged : Point{};
        const auto run = runTo(moment.to, moment.grip->sprite);
        if (!run || std::ranges::count(run->tiles, tile) == 0) return {};
        return run->slide * progress(*run, dragged);
    }

    static double progress(const Run& run, Point dragged) {
        const double along = dragged.x * run.slide.x + dragged.y * run.slide.y;
        return std::clamp(along / (pitch * pitch), 0.0, 1.0);
    }

    std::optional<Run> runTo(State state, int tile) const {
        const int gap = cellOf(state, blank);
        for (const Move direction : {Left, Up, Right, Down}) {
            Run run{direction};
            for (auto cell = grid_.neighbour(gap, direction); cell;
                 cell = grid_.neighbour(*cell, direction)) {
                if (run.tiles.empty()) run.slide = centreOf(gap) - centreOf(*cell);
                run.tiles.push_back(tileAt(state, *cell));
                if (run.tiles.back() == tile) return run;
            }
        }
        return {};
    }

    Sprite hintArrow(State state, Move move) const {
        const int gap = cellOf(state, blank);
        const Point tile = centreOf(grid_.neighbour(gap, move).value_or(gap));
        return {hintId, arrowShape, mix(tile, centreOf(gap), 0.66), (centreOf(gap) - tile) * 0.62};
    }

    static Reaction slide(const Run& run, bool byHand) {
        const std::size_t count = run.tiles.size();
        return {.moves = std::vector<Move>(count, run.direction),
                .headStart = byHand ? static_cast<double>(count) : 0};
    }

    Reaction refuse(State state, int tile) const {
        const Point place = centreOf(cellOf(state, tile));
        return {.refusal = say("Tile %1 cannot slide: it is not in the gap's row or column.", tile),
                .detouring = tile,
                .detour = {place + Point{7, 0}, place - Point{7, 0}, place + Point{4, 0}}};
    }

    Reaction click(State state, Point point) const {
        const auto cell = cellAt(point);
        if (!cell || tileAt(state, *cell) == blank) return {};
        const auto run = runTo(state, tileAt(state, *cell));
        return run ? slide(*run, false) : refuse(state, tileAt(state, *cell));
    }

    Reaction drop(State state, const Grip& grip) const {
        const auto run = runTo(state, grip.sprite);
        if (!run) return refuse(state, grip.sprite);
        const Point dragged = grip.dragged.value_or(Point{});
        // A click by an unsteady hand is still a click.
        const bool slipped = dragged.length() < 0.15 * pitch;
        return slipped || progress(*run, dragged) > 0.15 ? slide(*run, true) : Reaction{};
    }

    Reaction arrowKey(State state, Point way) const {
        const Move ofTile = way.x < 0 ? Left : way.x > 0 ? Right : way.y < 0 ? Up : Down;
        if (grid_.neighbour(cellOf(state, blank), opposite(ofTile)))
            return {.moves = {opposite(ofTile)}};
        return {.refusal =
                    say("No tile can slide that way. An arrow key moves a tile into the gap.")};
    }

    Grid grid_;
    State goal_;
};

} // namespace

std::unique_ptr<Stage> makeStage(Grid grid, State goal) {
    return std::make_unique<TilesStage>(grid, goal);
}

} // namespace statewalk::tiles
