#include "puzzles/maze/view/maze_storyboard.h"

#include "puzzles/maze/formats/notation.h"
#include "terminal/escapes.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::maze {
namespace {

constexpr int topRow = 5;
constexpr int statusRow = 21;
constexpr int cellWidth = 2; // characters are twice as high as wide
constexpr Cell mostInSight{statusRow - topRow, (vt::screenColumns - 1) / cellWidth};

/// The view moves half a screen at a time. It depends only on where the walker is, and not on
/// how it came there, so that seeking shows what playing does.
int firstInSight(int walker, int inSight, int whole) {
    const int stride = std::max(1, inSight / 2);
    return std::clamp(walker / stride * stride - (inSight - stride) / 2, 0, whole - inSight);
}

class MazeStoryboard final : public Storyboard {
public:
    explicit MazeStoryboard(Maze maze)
        : maze_(std::move(maze)), whole_{maze_.grid->rows(), maze_.grid->columns()},
          inSight_{std::min(whole_.row, mostInSight.row),
                   std::min(whole_.column, mostInSight.column)} {}

    [[nodiscard]] std::string draw(State state) const override {
        const Cell walker = cellOf(state);
        const Cell corner = cornerFor(walker);
        std::string bytes;
        for (int row = 0; row < inSight_.row; ++row) {
            bytes += moveTo({row, 0});
            for (int column = 0; column < inSight_.column; ++column)
                bytes += lookOf(corner + Cell{row, column});
        }
        return bytes + drawWalker(walker - corner) + drawStatus(walker);
    }

    [[nodiscard]] std::vector<std::string> frames(State before, const Step& step) const override {
        const Cell from = cellOf(before);
        const Cell to = cellOf(step.state);
        const Cell corner = cornerFor(from);
        if (cornerFor(to) != corner) return {draw(step.state)};
        const std::string leave = moveTo(from - corner) + lookOf(from);
        const std::string arrive = leave + drawWalker(to - corner) + drawStatus(to);
        if (from.row != to.row) return {arrive};
        return {leave + drawWalker(from - corner, to.column - from.column), arrive};
    }

    [[nodiscard]] std::string banner() const override {
        return "\n\n"
               "    ********************************************\n"
               "    *  Enter maze goals in the form ...        *\n"
               "    *     ?-  maze(15,21,7).                   *\n"
               "    ********************************************\n\n";
    }

private:
    [[nodiscard]] Cell cornerFor(Cell walker) const {
        return {firstInSight(walker.row, inSight_.row, whole_.row),
                firstInSight(walker.column, inSight_.column, whole_.column)};
    }

    /// The cell is counted from the corner of what is in sight.
    [[nodiscard]] std::string moveTo(Cell cell, int nudge = 0) const {
        const Cell spare = mostInSight - inSight_;
        return vt::moveTo(topRow + spare.row / 2 + cell.row,
                          1 + spare.column + cell.column * cellWidth + nudge);
    }

    [[nodiscard]] std::string lookOf(Cell cell) const {
        const int cost = maze_.grid->cost(cell);
        if (cost == wall) return "##";
        if (maze_.isGoal(cell)) return "G ";
        if (cell == maze_.start) return "S ";
        if (cost > plainFloor) return std::to_string(cost) + ' ';
        return isMostlyOpen() ? ". " : "  ";
    }

    /// Dots show the cells of a field, but would only blur the corridors of a labyrinth.
    [[nodiscard]] bool isMostlyOpen() const {
        return 3 * maze_.grid->openCells() > 2 * whole_.row * whole_.column;
    }

    [[nodiscard]] std::string drawWalker(Cell cell, int nudge = 0) const {
        return moveTo(cell, nudge) + vt::reverseVideo + "()" + vt::plain;
    }

    [[nodiscard]] std::string drawStatus(Cell walker) const {
        std::string status =
            maze_.moreGoals.empty()
                ? say("At %1, going to %2.", writeCell(walker), writeCell(maze_.goal))
                : say("At %1, going to any G.", writeCell(walker));
        if (const Cell corner = cornerFor(walker); inSight_ != whole_)
            status += ' ' + say("Shown: %1 to %2.", writeCell(corner),
                                writeCell(corner + inSight_ - Cell{1, 1}));
        return vt::moveTo(statusRow, 1) + status + vt::eraseRestOfLine;
    }

    Maze maze_;
    Cell whole_;
    Cell inSight_;
};

} // namespace

std::unique_ptr<Storyboard> makeStoryboard(const Maze& maze) {
    return std::make_unique<MazeStoryboard>(maze);
}

} // namespace statewalk::maze
