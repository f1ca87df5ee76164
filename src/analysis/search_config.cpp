#include "analysis/search_config.h"

#include "search/algorithms/catalog.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk {
namespace {

template <class Item>
void addOnce(std::vector<Item>& items, const Item& item) {
    if (std::ranges::count(items, item) == 0) items.push_back(item);
}

} // namespace

Names usualAlgorithms(const Puzzle& puzzle) {
    Names names{"bfs", "dfs", puzzle.costsAreEqual() ? "ids" : "ucs", "greedy", "astar"};
    std::erase_if(names, [&](const std::string& name) {
        return whyUnsuitable(findAlgorithm(name), puzzle).has_value();
    });
    return names;
}

Names usualHeuristics(const Puzzle& puzzle) {
    const std::vector<Heuristic> all = puzzle.heuristics();
    const auto other = std::find_if(all.begin() + 1, all.end(), [](const Heuristic& heuristic) {
        return heuristic.name != zeroHeuristic().name && !heuristic.onlyIfAsked;
    });
    if (other == all.end()) return {all.front().name};
    return {other->name, all.front().name};
}

std::vector<SearchConfig> pairUp(const Puzzle& puzzle, const Names& algorithmNames,
                                 const Names& heuristicNames, const SearchRules& rules) {
    static_cast<void>(SuccessorOrder(puzzle, rules.order)); // a bad one is refused before any work
    SearchRules toGoal = rules;
    toGoal.ignoresGoal = false;
    std::vector<SearchConfig> configs;
    for (const std::string& name : algorithmNames) {
        const Algorithm& algorithm = findAlgorithm(name);
        for (const std::string& asked : heuristicNames.empty() ? Names{""} : heuristicNames) {
            const std::string heuristic = heuristicFor(algorithm, puzzle, asked).name;
            addOnce(configs, {algorithm.name, algorithm.usesHeuristic ? heuristic : "",
                              algorithm.inForce(toGoal)});
        }
    }
    return configs;
}

std::vector<std::string> describeRules(const std::vector<SearchConfig>& configs,
                                       const Puzzle& puzzle) {
    Names everybody;
    std::vector<std::string> sentences;
    std::map<std::string, Names> followers;
    for (const SearchConfig& config : configs) {
        const std::string& title = findAlgorithm(config.algorithm).title;
        addOnce(everybody, title);
        for (const std::string& sentence : config.describeRules(puzzle)) {
            addOnce(sentences, sentence);
            addOnce(followers[sentence], title);
        }
    }
    std::vector<std::string> shared;
    std::vector<std::string> particular;
    for (const std::string& sentence : sentences) {
        if (followers[sentence] == everybody)
            shared.push_back(sentence);
        else
            particular.push_back(say("%1: %2", join(followers[sentence], ", "), sentence));
    }
    shared.insert(shared.end(), particular.begin(), particular.end());
    return shared;
}

} // namespace statewalk
