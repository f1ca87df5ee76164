#include "puzzles/hanoi/solver/restricted_solution.h"

#include <tuple>

namespace statewalk::hanoi {
namespace {

constexpr int threePegs = 3;

int otherPeg(int first, int second) {
    return threePegs - first - second;
}

int nextPeg(Rule rule, int from, int to) {
    return allows(rule, threePegs, from, to) ? to : otherPeg(from, to);
}

class Planner {
public:
    explicit Planner(Rule rule) : rule_(rule) {}

    /// The moves that it takes to put the smallest `rings` where `goal` has them.
    double count(int rings, State start, State goal) {
        if (rings == 0) return 0;
        const auto question = std::tuple(rings, start, goal);
        if (const auto known = counts_.find(question); known != counts_.end()) return known->second;
        double moves = 0;
        for (int from = pegOf(start, rings); from != pegOf(goal, rings);) {
            const int to = nextPeg(rule_, from, pegOf(goal, rings));
            const State aside = towers_[otherPeg(from, to)];
            moves += count(rings - 1, start, aside) + 1;
            start = aside;
            from = to;
        }
        return counts_[question] = moves + count(rings - 1, start, goal);
    }

    /// Makes those moves.
    void extend(Path& path, int rings, State goal) const {
        if (rings == 0) return;
        for (int from = pegOf(path.end(), rings); from != pegOf(goal, rings);) {
            const int to = nextPeg(rule_, from, pegOf(goal, rings));
            extend(path, rings - 1, towers_[otherPeg(from, to)]);
            path.steps.push_back({moveBetween(from, to), withRingOn(path.end(), rings, to)});
            from = to;
        }
        extend(path, rings - 1, goal);
    }

private:
    Rule rule_;
    std::vector<State> towers_{fullTower({mostRings}, 0), fullTower({mostRings}, 1),
                               fullTower({mostRings}, 2)};
    std::map<std::tuple<int, State, State>, double> counts_;
};

} // namespace

double restrictedLength(Rule rule, int rings, State start, State goal) {
    return Planner(rule).count(rings, start, goal);
}

DirectSolution solveRestricted(Rule rule, int rings, State start, State goal) {
    DirectSolution recipe{.method = "recursion", .path = {start}, .shortest = true};
    const double length = restrictedLength(rule, rings, start, goal);
    if (length > longestSolution) {
        recipe.unlistedLength = length;
    } else {
        recipe.path.steps.reserve(static_cast<std::size_t>(length));
        Planner(rule).extend(recipe.path, rings, goal);
    }
    return recipe;
}

} // namespace statewalk::hanoi
