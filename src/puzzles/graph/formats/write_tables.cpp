#include "puzzles/graph/formats/csv_columns.h"
#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/solver/heuristics.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <utility>

namespace statewalk::graph {
namespace {

std::string asCell(const std::string& name) {
    std::string cell = riskyOpenings.find(name[0]) == std::string_view::npos ? "" : "'";
    for (const char letter : name)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

/// With every digit, so that it reads back as the same number.
std::string asCell(double number) {
    std::array<char, 400> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                         std::chars_format::fixed)
                               .ptr};
}

const char* roleName(bool start, bool goal) {
    if (start) return goal ? "start and goal" : "start";
    return goal ? "goal" : "";
}

std::string estimateCell(std::optional<double> estimate) {
    return estimate ? asCell(*estimate) : "";
}

std::string headingFor(const std::string& heuristic) {
    return heuristic.empty() ? "estimate" : asCell(std::string(heuristicHeading) + heuristic);
}

std::string tableOfNodes(const Network& network, int start, const std::vector<int>& goals) {
    std::vector<std::string> others = namesOfEstimates(network);
    std::erase(others, givenEstimatesName);
    std::erase(others, network.estimatesName());
    std::string text = "node," + headingFor(network.estimatesName()) + ",x,y,role";
    for (const std::string& name : others)
        text += ',' + headingFor(name);
    // The given positions make the same picture again, and the same straight lines too.
    const bool asGiven = !network.positions().empty() && !network.nodes().front().pinned;
    for (int number = 0; const Node& node : network.nodes()) {
        const Point place = asGiven ? network.positions()[number] : network.place(number);
        text += '\n' + asCell(node.name) + ',' + estimateCell(node.estimate) + ',' +
                asCell(place.x) + ',' + asCell(place.y) + ',' +
                roleName(number == start, std::ranges::binary_search(goals, number));
        for (const std::string& name : others)
            text += ',' + estimateCell(givenEstimate(network, number, name));
        ++number;
    }
    return text + '\n';
}

std::string tableOfEdges(const Network& network) {
    std::string text = "from,to,cost,direction\n";
    std::set<std::pair<int, int>> roads;
    for (Edge edge : network.edges()) {
        // Parallel roads are all written one way round, or they would be read as return trips.
        if (!edge.oneWay && roads.contains({edge.to, edge.from})) std::swap(edge.from, edge.to);
        if (!edge.oneWay) roads.emplace(edge.from, edge.to);
        text += asCell(network.name(edge.from)) + ',' + asCell(network.name(edge.to)) + ',' +
                asCell(edge.cost) + (edge.oneWay ? ",one-way\n" : ",\n");
    }
    return text;
}

} // namespace

std::string writeTables(const Network& network, int start, const std::vector<int>& goals) {
    const std::string text = tableOfNodes(network, start, goals) + '\n' + tableOfEdges(network);
    // Without a byte order mark, spreadsheets garble letters beyond ASCII.
    const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
    return ascii ? text : "\xef\xbb\xbf" + text;
}

} // namespace statewalk::graph
