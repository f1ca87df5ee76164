#include "model/plain_storyboard.h"

#include "terminal/escapes.h"

#include <sstream>

namespace statewalk {
namespace {

class PlainStoryboard final : public Storyboard {
public:
    explicit PlainStoryboard(PuzzlePtr puzzle) : puzzle_(std::move(puzzle)) {}

    [[nodiscard]] std::string draw(State state) const override {
        std::istringstream picture(puzzle_->textPicture(state));
        std::string bytes;
        std::string line;
        for (int row = firstRow; row < rowOfMove - 1 && std::getline(picture, line); ++row)
            bytes += vt::moveTo(row, margin) + fitted(line);
        return bytes;
    }

    [[nodiscard]] std::vector<std::string> frames(State before, const Step& step) const override {
        std::string erase;
        for (int row = firstRow; row <= rowOfMove; ++row)
            erase += vt::moveTo(row, 1) + vt::eraseRestOfLine;
        const std::string move = vt::moveTo(rowOfMove, margin) + vt::reverseVideo +
                                 fitted(' ' + puzzle_->describeMove(before, step.move) + ' ') +
                                 vt::plain;
        return {move, erase + draw(step.state) + move,
                vt::moveTo(rowOfMove, 1) + vt::eraseRestOfLine};
    }

    [[nodiscard]] std::string banner() const override { return "\n\n"; }

private:
    static constexpr int firstRow = 7;
    static constexpr int rowOfMove = 20;
    static constexpr int margin = 11;

    /// A line that can neither command the terminal nor run over into the next row.
    static std::string fitted(const std::string& line) {
        return vt::harmless(line.substr(0, vt::screenColumns - margin));
    }

    PuzzlePtr puzzle_;
};

} // namespace

std::unique_ptr<Storyboard> makePlainStoryboard(PuzzlePtr puzzle) {
    return std::make_unique<PlainStoryboard>(std::move(puzzle));
}

} // namespace statewalk
