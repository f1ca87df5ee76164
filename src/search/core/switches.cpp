#include "search/core/switches.h"

#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace statewalk {
namespace {

/// Far beyond any lesson, and small enough that no sum overflows.
constexpr int largestSetting = 1'000'000;

/// Tree search is the second value of its switch, and the values of Duplicates are the others.
constexpr int treeValue = 1;

std::vector<SwitchInfo> listSwitches() {
    const SearchRules usual;
    return {
        {Switch::Order,
         "order",
         "ORDER",
         say("Successor order"),
         say("of successors: usual, reversed, alphabetical, or moves such as up,down"),
         {{"usual", say("The puzzle's usual order")},
          {"reversed", say("The usual order, reversed")},
          {"alphabetical", say("Alphabetical")},
          {"up-down-left-right", say("Up, down, left, right")}}},
        {Switch::TieBreak,
         "tie-break",
         "RULE",
         say("Ties"),
         say("which goes first in a tie: fifo (the default), lifo, lowest-h, alphabetical, name"),
         {{"fifo", say("The oldest goes first")},
          {"lifo", say("The newest goes first")},
          {"lowest-h", say("The lowest estimate goes first")},
          {"alphabetical", say("Alphabetical, by the whole path")},
          {"name", say("Alphabetical, by the state's name")}}},
        {Switch::GoalTest,
         "goal-test",
         "WHEN",
         say("Goal test"),
         say("on expansion (the default) or generation"),
         {{"expansion", say("On leaving the frontier")},
          {"generation", say("On being generated")}}},
        {Switch::TreeSearch,
         "search",
         "KIND",
         say("Duplicates"),
         say("how duplicates are found: graph (the default), tree, path, closed, path-and-closed, "
             "reached"),
         {{"graph", say("Skip them (graph search)")},
          {"tree", say("Keep them (tree search)")},
          {"path", say("Skip states on the node's own path")},
          {"closed", say("Drop an expanded state when its turn comes")},
          {"path-and-closed", say("Skip its own path, and drop expanded states")},
          {"reached", say("Skip every state reached before")}}},
        {Switch::CheaperPath,
         "cheaper-path",
         "RULE",
         say("A cheaper path"),
         say("to a state reached before: usual (the default), ignore, reopen, update, add"),
         {{"usual", say("As this algorithm usually does")},
          {"ignore", say("Is ignored")},
          {"reopen", say("Replaces the old one, even if expanded")},
          {"update", say("Replaces the old one, if still waiting")},
          {"add", say("Is added beside the old one")}}},
        {Switch::IgnoreGoal,
         "stop-at",
         "WHEN",
         say("Stop"),
         say("goal (the default), or end: go on until the frontier is empty"),
         {{"goal", say("At the goal")}, {"end", say("When every state has been explored")}}},
        {Switch::BackUp,
         "when-stuck",
         "RULE",
         say("When stuck"),
         say("hill climbing will stop (the default) or back-up"),
         {{"stop", say("Stop")}, {"back-up", say("Back up, and try another node")}}},
        {Switch::FirstLimit,
         "first-limit",
         "N",
         say("First depth limit"),
         say("for ids: 0 (the default) or 1"),
         {{"0", "0"}, {"1", "1"}}},
        {Switch::DepthLimit, "depth-limit", "N", say("Depth limit"),
         say("for dls (default %1)", usual.depthLimit)},
        {Switch::Weight, "weight", "W", say("Weight"),
         say("of h, for wastar (default %1)", usual.weight)},
        {Switch::BeamWidth, "beam-width", "N", say("Beam width"),
         say("for beam (default %1)", usual.beamWidth)}};
}

const SwitchInfo& infoOn(Switch which) {
    return *std::ranges::find(switches(), which, &SwitchInfo::which);
}

double readSetting(const SwitchInfo& info, std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isNumber = error == std::errc() && end == text.data() + text.size();
    const int least = info.which == Switch::BeamWidth ? 1 : 0;
    const bool inRange = isNumber && number >= least;
    if (info.which == Switch::Weight && (!inRange || number == 0))
        throw InputError(
            say("--%1 needs a number above 0, such as 2.5, not %2.", info.name, quote(text)));
    if (info.which != Switch::Weight && (!inRange || number != std::floor(number)))
        throw InputError(
            say("--%1 needs a whole number from %2 up, not %3.", info.name, least, quote(text)));
    if (number > largestSetting)
        throw InputError(say("--%1 can be at most %2.", info.name, writeCount(largestSetting)));
    return number;
}

/// A switch's number, or the place of its value in the list.
double readValue(const SwitchInfo& info, std::string_view text) {
    if (info.values.empty()) return readSetting(info, text);
    const auto value = std::ranges::find(info.values, lowerCase(text), &SwitchInfo::Value::name);
    if (value == info.values.end())
        throw InputError(say("--%1 cannot be %2. Choose from: %3.", info.name, quote(text),
                             join(info.values, ", ", &SwitchInfo::Value::name)));
    return static_cast<double>(value - info.values.begin());
}

double numberOf(const SearchRules& rules, Switch which) {
    const int duplicates = static_cast<int>(rules.duplicates);
    switch (which) {
    case Switch::TieBreak: return static_cast<int>(rules.tieBreak);
    case Switch::GoalTest: return rules.testOnGeneration ? 1 : 0;
    case Switch::TreeSearch:
        return rules.treeSearch ? treeValue : duplicates + (duplicates >= treeValue ? 1 : 0);
    case Switch::CheaperPath: return static_cast<int>(rules.cheaperPath);
    case Switch::IgnoreGoal: return rules.ignoresGoal ? 1 : 0;
    case Switch::BackUp: return rules.backsUp ? 1 : 0;
    case Switch::FirstLimit: return rules.firstLimit;
    case Switch::DepthLimit: return rules.depthLimit;
    case Switch::Weight: return rules.weight;
    default: return rules.beamWidth;
    }
}

void setNumber(SearchRules& rules, Switch which, double number) {
    const int whole = static_cast<int>(number);
    switch (which) {
    case Switch::TieBreak: rules.tieBreak = static_cast<TieBreak>(whole); break;
    case Switch::GoalTest: rules.testOnGeneration = whole == 1; break;
    case Switch::TreeSearch:
        rules.treeSearch = whole == treeValue;
        rules.duplicates = static_cast<Duplicates>(whole - (whole >= treeValue ? 1 : 0));
        break;
    case Switch::CheaperPath: rules.cheaperPath = static_cast<CheaperPath>(whole); break;
    case Switch::IgnoreGoal: rules.ignoresGoal = whole == 1; break;
    case Switch::BackUp: rules.backsUp = whole == 1; break;
    case Switch::FirstLimit: rules.firstLimit = whole; break;
    case Switch::DepthLimit: rules.depthLimit = whole; break;
    case Switch::Weight: rules.weight = number; break;
    default: rules.beamWidth = whole;
    }
}

} // namespace

const std::vector<SwitchInfo>& switches() {
    static const std::vector<SwitchInfo> all = listSwitches();
    return all;
}

void setSwitch(SearchRules& rules, Switch which, std::string_view value) {
    if (which == Switch::Order)
        rules.order = kindOfOrder(std::string(value)) == OrderKind::Usual ? "" : value;
    else
        setNumber(rules, which, readValue(infoOn(which), trimmed(value)));
    rules.chosen.insert(which);
}

std::string valueOf(const SearchRules& rules, Switch which) {
    const SwitchInfo& info = infoOn(which);
    if (which == Switch::Order) return rules.order.empty() ? info.values.front().name : rules.order;
    const double number = numberOf(rules, which);
    return info.values.empty() ? writeInFull(number)
                               : info.values.at(static_cast<std::size_t>(number)).name;
}

void copySwitch(Switch which, const SearchRules& from, SearchRules& to) {
    if (which == Switch::Order)
        to.order = from.order;
    else
        setNumber(to, which, numberOf(from, which));
}

} // namespace statewalk
