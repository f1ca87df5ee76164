#include "puzzles/graph/formats/edge_spellings.h"

#include "puzzles/graph/formats/literal_edges.h"
#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

using Spelling = std::optional<EdgeLine> (*)(const EdgeLine& edge);

/// The name and the number in "B (2)" or "B[2]".
std::optional<Cells> withBracketedNumber(std::string_view text) {
    if (!text.ends_with(')') && !text.ends_with(']')) return {};
    const std::size_t opening = text.rfind(text.ends_with(')') ? '(' : '[');
    if (opening == std::string_view::npos) return {};
    const std::string_view number = trimmed(text.substr(opening + 1, text.size() - opening - 2));
    // "(4,0)" is a cell of a grid.
    if (!readDecimal(number) || number.find(',') != std::string_view::npos) return {};
    return Cells{unquoted(text.substr(0, opening)), std::string(number)};
}

/// "A -> B (2)" or "A B (2)"
std::optional<EdgeLine> withCostInBrackets(const EdgeLine& edge) {
    const Cells& cells = edge.cells;
    if (cells.size() < 2 || cells.size() > 3 || edge.line.text.ends_with('"')) return {};
    const auto parts = withBracketedNumber(cells.back());
    if (!parts || withBracketedNumber(cells[0]) || (*parts)[0].empty() != (cells.size() == 3))
        return {};
    return {{edge.line,
             {cells[0], cells.size() == 3 ? cells[1] : (*parts)[0], (*parts)[1]},
             edge.way,
             edge.joined}};
}

/// "A-B 2" or "A-B"
std::optional<EdgeLine> withTightDash(const EdgeLine& edge) {
    if (edge.joined || edge.hasCost() || edge.line.text.find('"') != std::string_view::npos)
        return {};
    Cells cells = edge.cells.size() == 2 && readDecimal(edge.cells[1])
                      ? edge.cells
                      : nameAndCost(edge.line.text);
    std::string pair = cells[0];
    if (pair.ends_with(':')) pair.pop_back();
    if (const std::size_t dash = pair.find("–"); dash != std::string::npos)
        pair.replace(dash, std::string_view("–").size(), "-");
    const std::size_t dash = pair.find('-');
    if (dash == 0 || dash == std::string::npos || dash + 1 == pair.size() ||
        pair.find('-', dash + 1) != std::string::npos ||
        pair.find_first_of(" \t,;") != std::string::npos)
        return {};
    cells[0] = pair.substr(dash + 1);
    cells.insert(cells.begin(), pair.substr(0, dash));
    return {{edge.line, cells, Builder::Way::Usual, true}};
}

/// "A - B - 2"
std::optional<EdgeLine> withDashBeforeCost(const EdgeLine& edge) {
    if (!edge.joined || !edge.hasCost() || !edge.cells[1].ends_with(" -")) return {};
    EdgeLine respelt = edge;
    respelt.cells[1] = unquoted(edge.cells[1].substr(0, edge.cells[1].size() - 2));
    return respelt;
}

/// "a b {'weight': 2}", as NetworkX writes it.
std::optional<EdgeLine> withDictionary(const EdgeLine& edge) {
    const auto& [number, text] = edge.line;
    const std::size_t opening = text.find('{');
    if (opening == std::string_view::npos || !text.ends_with('}')) return {};
    const std::string_view data = text.substr(opening);
    if (data != "{}" && data.find(':') == std::string_view::npos) return {};
    const Line names{number, trimmed(text.substr(0, opening))};
    EdgeLine respelt = edgeIn(names, names.text.find_first_of("\t;,") == std::string_view::npos
                                         ? ' '
                                         : likeliestSeparator(std::span(&names, 1), 2));
    if (respelt.cells.size() != 2) return {};
    const std::vector<Assignment> values = readAssignments({number, data});
    if (values.size() != 1) return {};
    Attributes attributes = attributesIn(values[0].value);
    const std::string cost = takeCostAttribute(attributes);
    if (!cost.empty()) respelt.cells.push_back(cost);
    if (cost.empty() && !attributes.empty())
        refuseLine(number, say("Is %1 a cost? If so, call it cost or weight.",
                               quote(attributes.begin()->first)));
    respelt.line = edge.line;
    return respelt;
}

/// A title or a count, and not an edge that is spelt in another way.
bool mayBeHeading(const EdgeLine& edge) {
    const bool dashed = edge.cells.size() == 2 && edge.cells[0].find('-') != std::string::npos;
    return !edge.joined && !edge.hasCost() && !(dashed && readDecimal(edge.cells[1]));
}

/// Respells every line from the first that fits, or else changes nothing.
bool respellAll(std::span<EdgeLine> lines, Spelling spelling) {
    constexpr std::size_t mostAbove = 3; // a title, and the counts of nodes and edges
    std::vector<EdgeLine> respelt;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (auto edge = spelling(lines[index]))
            respelt.push_back(std::move(*edge));
        else if (!respelt.empty() || index == mostAbove || !mayBeHeading(lines[index]))
            return false;
    }
    std::ranges::move(respelt, lines.last(respelt.size()).begin());
    return !respelt.empty();
}

} // namespace

Cells nameAndCost(std::string_view text) {
    const auto parts = withBracketedNumber(trimmed(text));
    return parts ? *parts : nameAndNumber(text);
}

void applySpelling(std::span<EdgeLine> lines) {
    for (const Spelling spelling :
         {withDictionary, withTightDash, withCostInBrackets, withDashBeforeCost})
        if (respellAll(lines, spelling)) return;
}

} // namespace statewalk::graph
