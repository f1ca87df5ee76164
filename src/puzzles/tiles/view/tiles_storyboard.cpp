#include "puzzles/tiles/view/tiles_storyboard.h"

#include "terminal/escapes.h"

namespace statewalk::tiles {
namespace {

constexpr int topRow = 5;
constexpr int leftColumn = 20;
constexpr int tileWidth = 7;
constexpr int columnPitch = 10;

/// A tile's top left corner on the screen.
struct Corner {
    int row;
    int column;

    friend bool operator==(const Corner&, const Corner&) = default;
};

int oneCloser(int from, int to) {
    return from + (to > from) - (to < from);
}

class TilesStoryboard final : public Storyboard {
public:
    // Up to three rows keep the original's measures. More must close ranks to fit the screen.
    explicit TilesStoryboard(Grid grid)
        : grid_(grid), tileHeight_(grid.rows <= 4 ? 3 : 2),
          rowPitch_(grid.rows <= 3 ? 5 : tileHeight_ + 1) {}

    [[nodiscard]] std::string draw(State state) const override {
        std::string bytes;
        for (int tile = 1; tile < grid_.cells(); ++tile)
            bytes += drawTile(tile, cornerOf(cellOf(state, tile)));
        return bytes;
    }

    [[nodiscard]] std::vector<std::string> frames(State before, const Step& step) const override {
        const int from = cellOf(step.state, blank);
        const Corner target = cornerOf(cellOf(before, blank));
        std::vector<std::string> frames;
        for (Corner at = cornerOf(from); at != target;) {
            const Corner next{oneCloser(at.row, target.row), oneCloser(at.column, target.column)};
            frames.push_back(fillBlock(at, "") + drawTile(tileAt(before, from), next));
            at = next;
        }
        return frames;
    }

    [[nodiscard]] std::string banner() const override {
        return "\n\n"
               "    ********************************************\n"
               "    *  Enter 8-puzzle goals in the form ...    *\n"
               "    *     ?-  puzzle(0/8/1/2/4/3/7/6/5).       *\n"
               "    ********************************************\n\n";
    }

    [[nodiscard]] bool isOriginal() const override { return grid_ == Grid{3, 3}; }

private:
    [[nodiscard]] Corner cornerOf(int cell) const {
        return {topRow + grid_.rowOf(cell) * rowPitch_,
                leftColumn + grid_.columnOf(cell) * columnPitch};
    }

    [[nodiscard]] std::string drawTile(int tile, Corner corner) const {
        return vt::reverseVideo + fillBlock(corner, std::to_string(tile)) + vt::plain;
    }

    /// Places the cursor afresh for every cell, as the original does. That is most of the bytes,
    /// and so what paces the animation on a slow line.
    [[nodiscard]] std::string fillBlock(Corner corner, const std::string& label) const {
        std::string bytes;
        for (int row = 0; row < tileHeight_; ++row) {
            std::string cells(tileWidth, ' ');
            if (row == (tileHeight_ - 1) / 2)
                cells.replace((tileWidth - label.size()) / 2, label.size(), label);
            for (int column = 0; column < tileWidth; ++column)
                bytes += vt::moveTo(corner.row + row, corner.column + column) + cells[column];
        }
        return bytes;
    }

    Grid grid_;
    int tileHeight_;
    int rowPitch_;
};

} // namespace

std::unique_ptr<Storyboard> makeStoryboard(Grid grid) {
    return std::make_unique<TilesStoryboard>(grid);
}

} // namespace statewalk::tiles
