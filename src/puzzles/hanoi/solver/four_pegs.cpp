#include "puzzles/hanoi/solver/four_pegs.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace statewalk::hanoi {
namespace {

/// Two bits a ring, the smallest lowest. It is the state's index too, so no hashing is needed.
using Code = std::uint32_t;
constexpr int fourPegs = 4;
constexpr int mostCodedRings = 15;

Code codeOf(State state, int rings) {
    Code code = 0;
    for (int ring = rings; ring >= 1; --ring)
        code = code << 2 | pegOf(state, ring);
    return code;
}

class TwoFronts {
public:
    TwoFronts(const HanoiPuzzle& puzzle, int rings)
        : rule_(puzzle.rule()), lowBits_(0x5555'5555 & ((1U << 2 * rings) - 1)),
          marks_(std::size_t{1} << 2 * rings),
          fronts_{{{codeOf(puzzle.start(), rings)}, {codeOf(puzzle.goal(), rings)}}} {
        marks_[fronts_[Forward][0]] = markOf(Forward, 0, 0);
        marks_[fronts_[Backward][0]] = markOf(Backward, 0, 0);
    }

    /// The fronts advance a whole level at a time, so their first meeting is a best one.
    std::vector<Move> run(const SolverContext& context) {
        for (int length = 1;; ++length) {
            context.prove(length);
            const Side side =
                fronts_[Forward].size() <= fronts_[Backward].size() ? Forward : Backward;
            if (auto moves = advance(side, context.checkpoint)) return *moves;
        }
    }

private:
    enum Side : std::uint8_t { Forward = 0, Backward = 1 };
    /// 0 for a state not seen. Else who saw it, and the pegs of the slide that led there.
    using Mark = std::uint8_t;
    static constexpr Code noRing = 1U << 31;

    static Mark markOf(Side side, int from, int to) { return (side + 1) << 4 | from << 2 | to; }

    /// The lower of the top ring's two bits.
    [[nodiscard]] Code topOn(Code code, int peg) const {
        const Code differs = code ^ lowBits_ * peg;
        const Code rings = (~(differs | differs >> 1) & lowBits_) | noRing;
        return rings & -rings;
    }

    std::optional<std::vector<Move>> advance(Side side, const Checkpoint& checkpoint) {
        std::vector<Code> next;
        const std::span front(fronts_[side]);
        constexpr std::size_t batch = 16'384;
        for (std::size_t first = 0; first < front.size(); first += batch) {
            const auto some = front.subspan(first, std::min(batch, front.size() - first));
            std::uint64_t generated = 0;
            for (const Code code : some)
                if (auto moves = expand(side, code, next, generated)) return moves;
            checkpoint(some.size(), generated);
        }
        fronts_[side] = std::move(next);
        return {};
    }

    std::optional<std::vector<Move>> expand(Side side, Code code, std::vector<Code>& next,
                                            std::uint64_t& generated) {
        const std::array tops{topOn(code, 0), topOn(code, 1), topOn(code, 2), topOn(code, 3)};
        // Between two pegs there is one move: the smaller top ring goes on the larger.
        for (const auto& [one, other] : {std::pair{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}) {
            if (tops[one] == tops[other]) continue;
            const int from = tops[one] < tops[other] ? one : other;
            const int to = one ^ other ^ from;
            if (rule_ != Rule::Classic && !(side == Forward ? allows(rule_, fourPegs, from, to)
                                                            : allows(rule_, fourPegs, to, from)))
                continue;
            ++generated;
            const Code reached = code ^ tops[from] * (one ^ other);
            if (Mark& mark = marks_[reached]; mark == 0) {
                mark = markOf(side, from, to);
                next.push_back(reached);
            } else if (mark >> 4 != side + 1) {
                return side == Forward ? joined(code, moveBetween(from, to), reached)
                                       : joined(reached, moveBetween(to, from), code);
            }
        }
        return {};
    }

    /// The moves that lead from a state back to the end from which it was found.
    [[nodiscard]] std::vector<Move> wayBack(Code code) const {
        std::vector<Move> moves;
        while (marks_[code] % 16 != 0) {
            const int from = marks_[code] >> 2 & 3;
            const int to = marks_[code] & 3;
            moves.push_back(moveBetween(to, from));
            code ^= topOn(code, to) * (from ^ to);
        }
        return moves;
    }

    [[nodiscard]] std::vector<Move> joined(Code before, Move middle, Code after) const {
        std::vector<Move> moves = wayBack(before);
        std::ranges::reverse(moves);
        for (Move& move : moves)
            move = moveBetween(toPeg(move), fromPeg(move));
        moves.push_back(middle);
        std::ranges::copy(wayBack(after), std::back_inserter(moves));
        return moves;
    }

    Rule rule_;
    Code lowBits_;
    std::vector<Mark> marks_;
    std::array<std::vector<Code>, 2> fronts_;
};

} // namespace

std::optional<DirectSolution> searchFourPegs(const HanoiPuzzle& puzzle,
                                             const SolverContext& context) {
    const int rings = largestToMove(puzzle.towers(), puzzle.start(), puzzle.goal());
    if (puzzle.towers().pegs != fourPegs || rings == 0 || rings > mostCodedRings ||
        std::size_t{2} << 2 * rings > context.bytes) // as much again for the fronts
        return {};
    return DirectSolution{"bidirectional", puzzle.follow(TwoFronts(puzzle, rings).run(context)),
                          true};
}

} // namespace statewalk::hanoi
