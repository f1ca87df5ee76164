#include "puzzles/hanoi/view/large_storyboard.h"

#include "puzzles/hanoi/view/text_layout.h"
#include "terminal/escapes.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::hanoi {
namespace {

constexpr int floorRow = 20;     // the pegs' numbers stand under it
constexpr int rowsForRings = 14; // for the whole tower, and for one ring in the air above it

/// The size of the picture's parts, in cells.
struct Measures {
    explicit Measures(Towers towers)
        : thickness(std::min(3, rowsForRings / (towers.rings + 1))),
          pitch((vt::screenColumns - 1) / towers.pegs),
          growth(std::min(4, ((pitch - 2) / 2 - 1) / towers.rings)) {}

    int thickness;
    int pitch;  ///< from one peg to the next
    int growth; ///< how much further each ring reaches from its peg than the one before
};

/// A Spot here is the middle of a ring's lowest row, in the terminal's own numbering.
class LargeStoryboard final : public Storyboard {
public:
    LargeStoryboard(Towers towers, std::string banner)
        : towers_(towers), measures_(towers), banner_(std::move(banner)),
          tipRow_(floorRow - towers.rings * measures_.thickness - 1) {}

    [[nodiscard]] std::string draw(State state) const override {
        std::string bytes;
        for (int row = tipRow_; row <= floorRow; ++row)
            bytes += scenery(row, 1, measures_.pitch * towers_.pegs);
        for (int peg = 0; peg < towers_.pegs; ++peg)
            bytes += vt::moveTo(floorRow + 1, columnOf(peg) - 2) + say("peg %1", peg + 1);
        std::vector<int> levels(towers_.pegs);
        for (int ring = towers_.rings; ring >= 1; --ring) {
            const int peg = pegOf(state, ring);
            bytes += drawRing(ring, spot(peg, levels[peg]++));
        }
        return bytes;
    }

    [[nodiscard]] std::vector<std::string> frames(State before, const Step& step) const override {
        const int from = fromPeg(step.move);
        const int to = toPeg(step.move);
        const int ring = topRing(towers_, before, from);
        const auto heightOf = [&](int peg) {
            return static_cast<int>(ringsOn(towers_, before, peg).size());
        };
        const Spot start = spot(from, heightOf(from) - 1);
        const Spot landing = spot(to, heightOf(to));

        std::vector<std::string> frames;
        Spot at = start;
        for (const Spot next :
             flight(start, {tipRow_ - 1, start.column}, {tipRow_ - 1, landing.column}, landing)) {
            frames.push_back(hideRing(ring, at) + drawRing(ring, next));
            at = next;
        }
        return frames;
    }

    [[nodiscard]] std::string banner() const override { return banner_; }

private:
    [[nodiscard]] int columnOf(int peg) const {
        return 1 + peg * measures_.pitch + measures_.pitch / 2;
    }
    [[nodiscard]] int reachOf(int ring) const { return 1 + ring * measures_.growth; }
    [[nodiscard]] Spot spot(int peg, int level) const {
        return {floorRow - 1 - level * measures_.thickness, columnOf(peg)};
    }

    /// Draws part of a row of the empty pegs.
    [[nodiscard]] std::string scenery(int row, int first, int last) const {
        std::string bytes = vt::moveTo(row, first);
        for (int column = first; column <= last; ++column) {
            const bool onPeg =
                row >= tipRow_ && (column - 1) % measures_.pitch == measures_.pitch / 2;
            if (row == floorRow)
                bytes += onPeg ? '+' : '=';
            else
                bytes += onPeg ? '|' : ' ';
        }
        return bytes;
    }

    [[nodiscard]] std::string hideRing(int ring, Spot at) const {
        std::string bytes;
        for (int up = 0; up < measures_.thickness; ++up)
            bytes += scenery(at.row - up, at.column - reachOf(ring), at.column + reachOf(ring));
        return bytes;
    }

    /// The lowest row is underlined, which parts the ring from the one below.
    [[nodiscard]] std::string drawRing(int ring, Spot at) const {
        std::string bytes = vt::reverseVideo;
        for (int up = measures_.thickness - 1; up >= 0; --up) {
            std::string cells(2 * reachOf(ring) + 1, ' ');
            if (up == measures_.thickness / 2) cells[reachOf(ring)] = static_cast<char>('0' + ring);
            bytes.append(vt::moveTo(at.row - up, at.column - reachOf(ring)))
                .append(up == 0 ? vt::underline : "")
                .append(cells);
        }
        return bytes + vt::plain;
    }

    Towers towers_;
    Measures measures_;
    std::string banner_;
    int tipRow_; ///< the highest row of the pegs
};

} // namespace

std::unique_ptr<Storyboard> makeLargeStoryboard(Towers towers, std::string banner) {
    const Measures measures(towers);
    if (measures.thickness < 2 || measures.growth < 1) return nullptr;
    return std::make_unique<LargeStoryboard>(towers, std::move(banner));
}

} // namespace statewalk::hanoi
