#include "cli/switches.h"

#include "search/algorithms/catalog.h"
#include "search/core/courses.h"
#include "search/core/switches.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::cli {
namespace {

bool obeys(const Algorithm& algorithm, const SearchRules& rules, Switch which) {
    const SearchRules inForce = algorithm.inForce(rules);
    return algorithm.under(inForce).takes(which) &&
           valueOf(inForce, which) == valueOf(rules, which);
}

bool anyObeys(const std::vector<std::string>& names, const SearchRules& rules, Switch which) {
    return std::ranges::any_of(names, [&](const std::string& name) {
        return name != "auto" && obeys(findAlgorithm(name), rules, which);
    });
}

[[noreturn]] void refuseIdleSwitch(const SwitchInfo& info, const SearchRules& rules) {
    std::vector<std::string> obeying;
    for (const Algorithm& algorithm : algorithms())
        if (obeys(algorithm, rules, info.which)) obeying.push_back(algorithm.name);
    if (obeying.empty())
        throw InputError(
            say("--%1 would change nothing here, because of the other rules.", info.name));
    throw InputError(say("--%1 would change nothing here. It needs an --algorithm from: %2.",
                         info.name, join(obeying, ", ")));
}

/// Among several algorithms, `--tie-break lifo` and `--search tree` change only those that they
/// changed in release 1.0. See Algorithm::inForce().
void keepReleasedMeaning(SearchRules& rules, const std::vector<std::string>& names) {
    if (names.size() < 2 || !rules.course.empty()) return;
    for (const Switch which : {Switch::TieBreak, Switch::TreeSearch}) {
        SearchRules released = rules;
        released.chosen.erase(which);
        if (anyObeys(names, released, which)) rules = released;
    }
}

} // namespace

Options switchOptions() {
    Options options{{"course", "NAME",
                     say("follow a course's rules: %1", join(courses(), ", ", &Course::name))}};
    for (const SwitchInfo& info : switches())
        options.push_back({info.name, info.placeholder, info.help});
    return options;
}

bool asksForNoGoal(const Arguments& arguments) {
    return lowerCase(trimmed(arguments.text("goal").value_or(""))) == "none" &&
           lowerCase(arguments.text("algorithm").value_or("")) == "dijkstra";
}

SearchRules readRules(const Arguments& arguments, const std::vector<std::string>& algorithmNames) {
    SearchRules rules;
    if (const auto course = arguments.text("course")) {
        rules.course = findCourse(*course).name;
        if (algorithmNames == std::vector<std::string>{"auto"})
            throw InputError(say("--course needs an --algorithm, such as bfs, dfs, ucs or astar."));
    }
    if (asksForNoGoal(arguments)) setSwitch(rules, Switch::IgnoreGoal, "end");
    for (const SwitchInfo& info : switches())
        if (const auto value = arguments.text(info.name)) setSwitch(rules, info.which, *value);
    for (const SwitchInfo& info : switches())
        if (arguments.has(info.name) && !anyObeys(algorithmNames, rules, info.which))
            refuseIdleSwitch(info, rules);
    keepReleasedMeaning(rules, algorithmNames);
    return rules;
}

} // namespace statewalk::cli
