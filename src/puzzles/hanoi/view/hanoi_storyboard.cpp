#include "puzzles/hanoi/view/hanoi_storyboard.h"

#include "puzzles/hanoi/view/large_storyboard.h"
#include "puzzles/hanoi/view/text_layout.h"
#include "terminal/escapes.h"

namespace statewalk::hanoi {
namespace {

constexpr int topRow = 5;
constexpr int usableRows = 17;
constexpr int usableColumns = vt::screenColumns - 1; // some terminals wrap on the last

class HanoiStoryboard final : public Storyboard {
public:
    explicit HanoiStoryboard(Towers towers)
        : towers_(towers), layout_(fittedLayout(towers, usableRows, usableColumns)),
          origin_{topRow + (usableRows - static_cast<int>(layout_.scenery.size())) / 2,
                  1 + (usableColumns - static_cast<int>(layout_.scenery[0].size())) / 2} {}

    [[nodiscard]] std::string draw(State state) const override {
        std::string bytes;
        for (int row = 0; const std::string& line : layout_.picture(towers_, state))
            bytes += moveTo({row++, 0}) + line;
        return bytes;
    }

    [[nodiscard]] std::vector<std::string> frames(State before, const Step& step) const override {
        const int from = fromPeg(step.move);
        const int to = toPeg(step.move);
        const int ring = topRing(towers_, before, from);
        const Spot landing = layout_.spot(to, heightOf(before, to));

        std::vector<std::string> frames;
        Spot at = layout_.spot(from, heightOf(before, from) - 1);
        for (const Spot next : flight(at, layout_.spot(from, layout_.clearance),
                                      layout_.spot(to, layout_.clearance), landing)) {
            frames.push_back(hideRing(ring, at) + drawRing(ring, next, next != landing));
            at = next;
        }
        return frames;
    }

    [[nodiscard]] std::string banner() const override {
        return "\n\n"
               "    ********************************************\n"
               "    *  Enter Hanoi goals in the form ...       *\n"
               "    *     ?-  hanoi([[1,3],[],[2]]).           *\n"
               "    ********************************************\n\n";
    }

    [[nodiscard]] std::unique_ptr<Storyboard> enlarged() const override {
        return makeLargeStoryboard(towers_, banner());
    }

private:
    [[nodiscard]] int heightOf(State state, int peg) const {
        return static_cast<int>(ringsOn(towers_, state, peg).size());
    }

    [[nodiscard]] std::string moveTo(Spot spot) const {
        return vt::moveTo(origin_.row + spot.row, origin_.column + spot.column);
    }

    /// A moving ring never covers another, so only scenery has to be put back.
    [[nodiscard]] std::string hideRing(int ring, Spot middle) const {
        const Spot at = layout_.leftEnd(ring, middle);
        return moveTo(at) +
               layout_.scenery[at.row].substr(at.column, layout_.rings[ring - 1].size());
    }

    [[nodiscard]] std::string drawRing(int ring, Spot middle, bool moving) const {
        const std::string& look = layout_.rings[ring - 1];
        return moveTo(layout_.leftEnd(ring, middle)) +
               (moving ? vt::reverseVideo + look + vt::plain : look);
    }

    Towers towers_;
    TextLayout layout_;
    Spot origin_; ///< the picture's top left corner, in the terminal's own numbering
};

} // namespace

std::unique_ptr<Storyboard> makeStoryboard(Towers towers) {
    return std::make_unique<HanoiStoryboard>(towers);
}

std::string drawAsText(Towers towers, State state) {
    std::string text;
    for (const std::string& line : originalLayout(towers).picture(towers, state))
        text += line + '\n';
    return text;
}

} // namespace statewalk::hanoi
