#include "search/space/tree_levels.h"

#include "model/random.h"

#include <algorithm>

namespace statewalk {

std::vector<State> lineTo(const SearchProblem& problem, State state) {
    std::vector<State> line{state};
    std::vector<Step> back;
    for (problem.predecessors(state, back); !back.empty(); problem.predecessors(line.back(), back))
        line.push_back(back.front().state);
    std::ranges::reverse(line);
    return line;
}

TreeLevels::TreeLevels(const SearchProblem& problem, State top, int widest,
                       const std::stop_token& cancel) {
    for (const State state : lineTo(problem, top))
        levels_.push_back({.entries = {{state}}, .count = 1});
    std::vector<Step> steps;
    while (!cancel.stop_requested()) {
        const Level& above = levels_.back();
        Level level{.exact = complete_};
        for (int parent = 0; parent < std::ssize(above.entries); ++parent) {
            problem.successors(above.entries[parent].state, steps);
            for (const Step& step : steps)
                level.entries.push_back({step.state, parent});
        }
        if (level.entries.empty()) break;
        level.count = above.count / above.entries.size() * level.entries.size();
        thin(level.entries, widest);
        levels_.push_back(std::move(level));
    }
    countGoals(problem);
}

/// Keeps one entry from each of `widest` equal runs, so that the sample covers the whole level.
void TreeLevels::thin(std::vector<Entry>& entries, int widest) {
    const auto all = std::ssize(entries);
    if (all <= widest) return;
    Random random(levels_.size());
    for (int kept = 0; kept < widest; ++kept)
        entries[kept] = entries[(kept * all + random.below(all)) / widest];
    entries.resize(widest);
    complete_ = false;
}

void TreeLevels::countGoals(const SearchProblem& problem) {
    for (auto depth = std::ssize(levels_) - 1; depth >= 0; --depth)
        for (Entry& entry : levels_[depth].entries) {
            if (problem.isGoal(entry.state)) ++entry.goals;
            if (depth > 0) levels_[depth - 1].entries[entry.parent].goals += entry.goals;
        }
}

std::vector<TreeLevels::Span> TreeLevels::branchOf(const std::vector<State>& line) const {
    std::vector<Span> spans;
    Span above{0, 1};
    for (std::size_t depth = 0; depth < levels_.size(); ++depth) {
        const std::vector<Entry>& entries = levels_[depth].entries;
        auto first = std::ranges::lower_bound(entries, above.first, {}, &Entry::parent);
        auto end = std::ranges::lower_bound(entries, above.end, {}, &Entry::parent);
        if (depth < line.size()) {
            first = std::ranges::find(first, end, line[depth], &Entry::state);
            if (first == end) return {};
            end = first + 1;
        }
        above = {static_cast<int>(first - entries.begin()),
                 static_cast<int>(end - entries.begin())};
        spans.push_back(above);
    }
    return spans;
}

} // namespace statewalk
