#include "puzzles/queens/view/queens_storyboard.h"

#include "puzzles/queens/placement.h"
#include "terminal/escapes.h"

namespace statewalk::queens {
namespace {

constexpr int topLine = 5;
constexpr int lines = 17;
constexpr int labelWidth = 6;

/// Each queen is a block in reverse video that slides down its column. Where the board has more
/// rows than the screen has lines, two rows share a line, and a queen shows its row's number.
class QueensStoryboard final : public Storyboard {
public:
    explicit QueensStoryboard(int size)
        : size_(size), halved_(size > lines), spacious_(2 * size <= lines),
          pitch_(spacious_ ? 5 : 3),
          left_((vt::screenColumns - size * pitch_ + labelWidth) / 2 + 1) {}

    [[nodiscard]] std::string draw(State state) const override {
        std::string bytes;
        for (int row = 0; row < size_; row += halved_ ? 2 : 1) {
            const std::string label = labelOf(row);
            bytes += vt::moveTo(lineOf(row), left_ - 1 - static_cast<int>(label.size()));
            bytes += label + ' ';
            for (int column = 0; column < size_; ++column)
                bytes += emptySquare(lineOf(row));
        }
        for (const Square queen : queensOf(state))
            bytes += drawQueen(queen, lineOf(queen.row));
        return bytes;
    }

    [[nodiscard]] std::vector<std::string> frames(State before, const Step& step) const override {
        const Square queen{countPlaced(before), step.move};
        std::vector<std::string> frames{drawQueen(queen, topLine)};
        for (int line = topLine; line < lineOf(queen.row); ++line)
            frames.push_back(cursorTo(queen, line) + emptySquare(line) +
                             drawQueen(queen, line + 1));
        return frames;
    }

    [[nodiscard]] std::string banner() const override {
        return "\n\n"
               "    ********************************************\n"
               "    *  Enter queens goals in the form ...      *\n"
               "    *     ?-  queens(8).                       *\n"
               "    ********************************************\n\n";
    }

private:
    [[nodiscard]] int lineOf(int row) const {
        if (spacious_) return topLine + 2 * row + 1;
        return topLine + (halved_ ? row / 2 : row);
    }

    [[nodiscard]] std::string labelOf(int row) const {
        const std::string label = std::to_string(row + 1);
        return halved_ && row + 1 < size_ ? label + ',' + std::to_string(row + 2) : label;
    }

    [[nodiscard]] std::string cursorTo(Square queen, int line) const {
        return vt::moveTo(line, left_ + queen.column * pitch_);
    }

    [[nodiscard]] std::string emptySquare(int line) const {
        if (spacious_) return (line - topLine) % 2 == 1 ? "  .  " : "     ";
        return halved_ && 2 * (line - topLine) + 1 < size_ ? " : " : " . ";
    }

    [[nodiscard]] std::string drawQueen(Square queen, int line) const {
        std::string block = spacious_ ? "  Q  " : " Q ";
        if (halved_) block = (queen.row < 9 ? " " : "") + std::to_string(queen.row + 1);
        return cursorTo(queen, line) + vt::reverseVideo + block + vt::plain;
    }

    int size_;
    bool halved_;
    bool spacious_;
    int pitch_;
    int left_;
};

} // namespace

std::unique_ptr<Storyboard> makeStoryboard(int size) {
    return std::make_unique<QueensStoryboard>(size);
}

} // namespace statewalk::queens
