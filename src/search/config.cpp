#include "search/config.h"

#include "search/algorithms/catalog.h"
#include "search/core/courses.h"
#include "search/core/switches.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk {

std::string SearchConfig::name() const {
    return heuristic.empty() ? algorithm : algorithm + '-' + heuristic;
}

std::string SearchConfig::title() const {
    const std::string& method = findAlgorithm(algorithm).title;
    return heuristic.empty() ? method : say("%1, %2", method, heuristic);
}

SolveOptions SearchConfig::options(const Budget& budget) const {
    return {.algorithm = algorithm, .heuristic = heuristic, .budget = budget, .rules = rules};
}

std::vector<std::string> SearchConfig::describeRules(const Puzzle& puzzle) const {
    return statewalk::describeRules(findAlgorithm(algorithm), rules, puzzle);
}

std::vector<std::string> SearchConfig::settingNames() {
    std::vector<std::string> names{"algorithm", "heuristic", "course"};
    for (const SwitchInfo& info : switches())
        names.push_back(info.name);
    return names;
}

void SearchConfig::set(std::string_view setting, std::string_view value) {
    const auto info = std::ranges::find(switches(), setting, &SwitchInfo::name);
    if (setting == "algorithm")
        algorithm = findAlgorithm(trimmed(value)).name;
    else if (setting == "heuristic")
        heuristic = trimmed(value);
    else if (setting == "course")
        rules.course = lowerCase(trimmed(value)) == "none" ? "" : findCourse(value).name;
    else if (info != switches().end())
        setSwitch(rules, info->which, value);
    else
        throw InputError(say("A search has no setting called %1. Choose from: %2.", quote(setting),
                             join(settingNames(), ", ")));
}

std::map<std::string, std::string> SearchConfig::settings() const {
    std::map<std::string, std::string> all{
        {"algorithm", algorithm}, {"heuristic", heuristic}, {"course", rules.course}};
    std::erase_if(all, [](const auto& setting) { return setting.second.empty(); });
    for (const SwitchInfo& info : switches()) {
        const std::string value = valueOf(rules, info.which);
        if (rules.chosen.contains(info.which) ||
            (rules.course.empty() && value != valueOf({}, info.which)))
            all[info.name] = value;
    }
    return all;
}

void SearchConfig::expectSuits(const Puzzle& puzzle) const {
    heuristicFor(findAlgorithm(algorithm), puzzle, heuristic);
    const SuccessorOrder readable(puzzle, rules.order);
}

} // namespace statewalk
