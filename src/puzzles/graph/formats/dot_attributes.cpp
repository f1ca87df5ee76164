#include "puzzles/graph/formats/dot_attributes.h"

#include "puzzles/graph/formats/list_lines.h"
#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>
#include <array>
#include <optional>

namespace statewalk::graph {
namespace {

/// Takes the estimate out of a label such as "A\nh=5" or "A (h(A) = 5)", and returns it.
std::string takeEstimateFromLabel(std::string& label) {
    static const TextPattern estimate(
        R"(([\s,|(\[]*\bh(?:\([^()]*\))?\s*[=:]\s*\d[\d.]*[)\]]?\s*)\z)");
    if (label.find_first_of("=:") == std::string::npos) return {};
    const auto ending = estimate.find(label);
    if (!ending || !label.ends_with(*ending)) return {};
    label.resize(label.size() - ending->size());
    const std::size_t first = ending->find_last_of("=:") + 1;
    return ending->substr(first, ending->find_first_of(")]", first) - first);
}

/// The "Arad" of "Arad\n366". The number may be an estimate, a distance or anything else.
std::optional<std::string> nameAboveNumber(std::string_view label) {
    static const TextPattern name(R"(\A(\p{L}[^\n]*)\n *[(\[]?\d[\d.]*[)\]]?\z)");
    return label.find('\n') == std::string_view::npos ? std::nullopt : name.find(label);
}

} // namespace

bool mattersInDot(std::string_view attribute) {
    constexpr std::array looks{"color",  "font",    "arrow",      "penwidth", "width",
                               "height", "size",    "margin",     "port",     "angle",
                               "url",    "tooltip", "constraint", "minlen",   "labeldistance",
                               "group",  "lp"};
    return attribute == "arrowhead" || std::ranges::none_of(looks, [&](std::string_view look) {
               return attribute.starts_with(look) || attribute.ends_with(look);
           });
}

Attributes meaningOfDotNode(const std::string& id, Attributes drawn) {
    std::string label = takeAttribute(drawn, {"label"});
    std::string beside = takeAttribute(drawn, {"xlabel"});
    for (std::string* text : {&label, &beside})
        if (std::string estimate = takeEstimateFromLabel(*text); !estimate.empty())
            drawn.try_emplace("h", std::move(estimate));
    // The label "A\n5" belongs to the node A, whatever the 5 may be.
    const bool extendsId = label.size() > id.size() && label.starts_with(id) &&
                           std::string_view("\n ,(").find(label[id.size()]) != std::string::npos &&
                           label.find_first_of("0123456789", id.size()) != std::string::npos;
    const auto name = extendsId ? std::optional(id) : nameAboveNumber(label);
    if (name) drawn["label after the name"] = label;
    if (label != "\\N") drawn["label"] = name.value_or(label);
    drawn["xlabel"] = beside;

    if (const auto place = wordsOf(takeAttribute(drawn, {"pos"}), ",! "); place.size() >= 2) {
        drawn["x"] = place[0];
        drawn["y"] = place[1].starts_with('-') ? place[1].substr(1) : '-' + place[1]; // it is up
    }
    const bool doubled = takeAttribute(drawn, {"shape"}) == "doublecircle";
    if (takeAttribute(drawn, {"peripheries"}) == "2" || doubled) drawn["goal"] = "yes";
    drawn.erase("style");
    return drawn;
}

std::string costInLabel(std::string_view label, int line) {
    if (label.empty() || readDecimal(label)) return std::string(label);
    static const TextPattern named(
        R"(\A(?:(?:c|w|d|cost|weight|dist\w*|len\w*) ?[=:]|[^\d=:]*:|\w+\([\d,]+\):) *([-\d.,e]+)\z)");
    if (const auto number = named.find(label)) return *number;
    static const TextPattern amount(R"(\A[\s(\[\p{Sc}]*\d|[\s=:]\(?\d[\d.]*\)?\z)");
    if (amount.isIn(label))
        refuseLine(line, say("The label %1 may be a cost. Write the cost as a bare number, such "
                             "as label=2 or cost=2.",
                             quote(label)));
    return {};
}

} // namespace statewalk::graph
