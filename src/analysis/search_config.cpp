#include "analysis/search_config.h"

#include "model/stage.h"
#include "search/algorithms/catalog.h"
#include "text/message.h"
#include "text/strings.h"

#include "search/core/written_by_user.h"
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
    if (Names own = namesWrittenByUser(puzzle); !own.empty()) {
        if (!isWrittenByUser(all.front())) own.push_back(all.front().name);
        return own;
    }
    const auto other = std::find_if(all.begin() + 1, all.end(), [](const Heuristic& heuristic) {
        return heuristic.name != zeroHeuristic().name && !heuristic.onlyIfAsked;
    });
    if (other == all.end()) return {all.front().name};
    return {other->name, all.front().name};
}

std::vector<SearchConfig> usualRacers(const Puzzle& puzzle) {
    // A heuristic that was written for a built-in puzzle is there to take on the usual one.
    if (const Names own = namesWrittenByUser(puzzle);
        !own.empty() && !isWrittenByUser(puzzle.heuristic()))
        return pairUp(puzzle, {"astar"}, {own.back(), puzzle.heuristic().name}, {});
    const bool informed = puzzle.heuristic().name != zeroHeuristic().name;
    const bool equalCosts = puzzle.costsAreEqual();
    if (!informed)
        return pairUp(puzzle, equalCosts ? Names{"bfs", "dfs"} : Names{"bfs", "ucs"}, {}, {});
    if (puzzle.allSolutionsAreBest()) // the default heuristic only counts the moves that are left
        return pairUp(puzzle, {"bfs", "dfs", "greedy"}, {usualHeuristics(puzzle).front()}, {});
    if (puzzle.stage()->showsFindings()) // a map with names on it needs wide lanes
        return pairUp(puzzle, {equalCosts ? "bfs" : "ucs", "astar"}, {}, {});
    return pairUp(puzzle,
                  equalCosts ? Names{"bfs", "dfs", "astar"} : Names{"ucs", "greedy", "astar"}, {},
                  {});
}

std::string nameAmong(const SearchConfig& config, const std::vector<SearchConfig>& all) {
    const bool hasTwin = std::ranges::any_of(all, [&](const SearchConfig& other) {
        return other.algorithm == config.algorithm && other.heuristic != config.heuristic;
    });
    const std::string& title = findAlgorithm(config.algorithm).title;
    return hasTwin ? say("%1 (%2)", title, config.heuristic) : title;
}

std::string ideaOf(const std::string& algorithm) {
    static const std::map<std::string, const char*> ideas{
        {"bfs", sayLater("It tries everything near the start first.")},
        {"dfs", sayLater("It follows one path as far as it can.")},
        {"dls", sayLater("It follows one path, but only to a set depth.")},
        {"ids", sayLater("It starts again and again, a move deeper each time.")},
        {"ucs", sayLater("It tries the cheapest path so far first.")},
        {"dijkstra", sayLater("It finds the cheapest path to each state in turn.")},
        {"greedy", sayLater("It goes to whatever looks nearest the goal.")},
        {"astar", sayLater("It adds the cost so far to an estimate of the rest.")},
        {"wastar", sayLater("It is like A*, but trusts the estimate more.")},
        {"idastar", sayLater("It is like A*, but remembers only one path.")},
        {"bidirectional", sayLater("It searches from both ends until they meet.")},
        {"beam", sayLater("It keeps only the few states that look best.")},
        {"hill", sayLater("It only makes moves that look better.")},
        {"fisher", sayLater("It is like A*, with an estimate that can be too high.")}};
    const auto idea = ideas.find(algorithm);
    return idea == ideas.end() ? std::string() : say(idea->second);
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
