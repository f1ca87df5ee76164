#include "puzzles/queens/solver/backtracking.h"

#include "puzzles/queens/placement.h"

#include <bit>
#include <utility>

namespace statewalk::queens {
namespace {

Rows firstOf(Rows rows) {
    return rows & -rows;
}

class Backtracker {
public:
    Backtracker(int size, const Checkpoint& checkpoint) : size_(size), checkpoint_(checkpoint) {}

    /// `behind` is the rest of the solution to pass over, while `state` is still a part of it.
    std::optional<State> find(State state, int column, Threats threats, const Square* behind) {
        if (column == size_) return behind ? std::nullopt : std::optional(state);
        noteExpansion();
        Rows rows = threats.safeRows(size_);
        if (behind) rows &= ~Rows{0} << behind->row;
        for (; rows != 0; rows -= firstOf(rows)) {
            const Square square{column, std::countr_zero(rows)};
            ++generated_;
            if (const auto solution =
                    find(withQueen(state, square), column + 1, threats.next(firstOf(rows)),
                         behind && *behind == square ? behind + 1 : nullptr))
                return solution;
        }
        return {};
    }

    std::uint64_t count(int column, Threats threats) {
        if (column == size_) return 1;
        noteExpansion();
        std::uint64_t solutions = 0;
        for (Rows rows = threats.safeRows(size_); rows != 0; rows -= firstOf(rows)) {
            ++generated_;
            solutions += count(column + 1, threats.next(firstOf(rows)));
        }
        return solutions;
    }

    void report() { checkpoint_(std::exchange(expanded_, 0), std::exchange(generated_, 0)); }

private:
    void noteExpansion() {
        constexpr std::uint64_t betweenReports = 4096;
        if (++expanded_ == betweenReports) report();
    }

    int size_;
    const Checkpoint& checkpoint_;
    std::uint64_t expanded_ = 0;
    std::uint64_t generated_ = 0;
};

} // namespace

std::optional<State> findSolution(int size, State start, std::optional<State> after,
                                  const Checkpoint& checkpoint) {
    const int placed = countPlaced(start);
    const std::vector<Square> behind = queensOf(after.value_or(State{}));
    const bool resumes =
        after && std::ssize(behind) == size && firstQueens(*after, placed) == start;
    Backtracker backtracker(size, checkpoint);
    const auto solution = backtracker.find(start, placed, Threats::after(start),
                                           resumes ? behind.data() + placed : nullptr);
    backtracker.report();
    return solution;
}

std::uint64_t countSolutionsFrom(int size, State start, const Checkpoint& checkpoint) {
    Backtracker backtracker(size, checkpoint);
    std::uint64_t solutions = 0;
    if (start != State{}) {
        solutions = backtracker.count(countPlaced(start), Threats::after(start));
    } else {
        // Turned upside down, a solution that begins in the top half begins in the bottom half.
        for (int row = 0; 2 * row < size; ++row)
            solutions += (2 * row + 1 == size ? 1 : 2) *
                         backtracker.count(1, Threats{}.next(Rows{1} << row));
    }
    backtracker.report();
    return solutions;
}

std::uint64_t countPlacements(int size) {
    std::uint64_t placements = 1;
    const Checkpoint tally = [&](std::uint64_t /*expanded*/, std::uint64_t generated) {
        placements += generated;
    };
    Backtracker backtracker(size, tally);
    backtracker.count(0, {});
    backtracker.report();
    return placements;
}

} // namespace statewalk::queens
