#include "cli/switches.h"

#include "search/algorithms/catalog.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::cli {
namespace {

/// Far beyond any lesson, and small enough that no sum overflows.
constexpr int largestSetting = 1'000'000;

std::vector<std::pair<Switch, Option>> switches() {
    const SearchRules usual;
    return {
        {Switch::Order,
         {"order", "ORDER", say("of successors: usual, reversed, or moves such as up,down")}},
        {Switch::TieBreak,
         {"tie-break", "RULE", say("which of equals leaves: fifo (the default), lifo, lowest-h")}},
        {Switch::GoalTest, {"goal-test", "WHEN", say("on expansion (the default) or generation")}},
        {Switch::TreeSearch,
         {"search", "KIND", say("graph (the default) skips duplicates; tree keeps them")}},
        {Switch::DepthLimit, {"depth-limit", "N", say("for dls (default %1)", usual.depthLimit)}},
        {Switch::Weight, {"weight", "W", say("of h, for wastar (default %1)", usual.weight)}},
        {Switch::BeamWidth, {"beam-width", "N", say("for beam (default %1)", usual.beamWidth)}}};
}

void expectAnyTakes(Switch which, const std::string& option,
                    const std::vector<std::string>& chosen) {
    std::vector<std::string> algorithmsWithSwitch;
    for (const Algorithm& algorithm : algorithms())
        if (algorithm.takes(which)) algorithmsWithSwitch.push_back(algorithm.name);
    if (std::ranges::find_first_of(chosen, algorithmsWithSwitch) == chosen.end())
        throw InputError(say("--%1 would change nothing here. It needs an --algorithm from: %2.",
                             option, join(algorithmsWithSwitch, ", ")));
}

/// The first of the choices is the default.
template <class Value>
Value readChoice(const Arguments& arguments, const std::string& option,
                 const std::vector<std::pair<std::string, Value>>& choices) {
    const std::string given = arguments.text(option).value_or(choices.front().first);
    for (const auto& [name, value] : choices)
        if (name == lowerCase(trimmed(given))) return value;
    throw InputError(say("--%1 cannot be %2. Choose from: %3.", option, quote(given),
                         join(choices, ", ", &std::pair<std::string, Value>::first)));
}

template <class Number, class Given>
void setWithinLimit(Number& setting, const std::string& option, std::optional<Given> given) {
    if (given > Given{largestSetting})
        throw InputError(say("--%1 can be at most %2.", option, writeCount(largestSetting)));
    if (given) setting = static_cast<Number>(*given);
}

} // namespace

Options switchOptions() {
    Options options;
    for (const auto& [which, option] : switches())
        options.push_back(option);
    return options;
}

SearchRules readRules(const Arguments& arguments, const std::vector<std::string>& algorithmNames) {
    SearchRules rules;
    rules.order = arguments.text("order").value_or("");
    rules.tieBreak = readChoice<TieBreak>(
        arguments, "tie-break",
        {{"fifo", TieBreak::FirstIn}, {"lifo", TieBreak::LastIn}, {"lowest-h", TieBreak::LowestH}});
    rules.testOnGeneration =
        readChoice<bool>(arguments, "goal-test", {{"expansion", false}, {"generation", true}});
    rules.treeSearch = readChoice<bool>(arguments, "search", {{"graph", false}, {"tree", true}});
    setWithinLimit(rules.depthLimit, "depth-limit", arguments.count("depth-limit", 0));
    setWithinLimit(rules.weight, "weight", arguments.amount("weight"));
    setWithinLimit(rules.beamWidth, "beam-width", arguments.count("beam-width"));
    for (const auto& [which, option] : switches())
        if (arguments.has(option.name)) expectAnyTakes(which, option.name, algorithmNames);
    return rules;
}

} // namespace statewalk::cli
