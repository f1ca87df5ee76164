#include "puzzles/graph/view/node_texts.h"

#include "puzzles/graph/view/lettering.h"
#include "text/message.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace statewalk::graph {
namespace {

constexpr int mostNodesMeasured = 300;
constexpr int mostNodesWithSums = 10;

int decimalsOnMap(const Network& network) {
    std::vector<double> numbers;
    for (const Edge& edge : network.edges())
        numbers.push_back(edge.cost);
    for (const Node& node : network.nodes())
        numbers.push_back(node.estimate.value_or(0));
    return decimalsToTellApart(std::move(numbers));
}

std::vector<std::string> estimateNamesOf(const Network& network) {
    std::set<std::string> names{""};
    for (const Node& node : network.nodes())
        for (const auto& [name, value] : node.otherEstimates)
            names.insert(name);
    return {names.begin(), names.end()};
}

double figureWidth(std::string_view figure, bool alone) {
    const auto [before, value, after] = partsOfFigure(figure);
    return 0.9 * textWidth(before, alone ? figureType : smallType) +
           0.94 * textWidth(value, alone ? leadingType : figureType) +
           0.9 * textWidth(after, wordsType) + 3;
}

} // namespace

Look Look::of(const Moment& moment) {
    Look look{moment.editing, moment.heuristic.value_or(""), moment.findingWidths, moment.onPaper};
    if (!moment.pane || moment.editing) return look;
    // The map is not laid out again for every pixel of a resize.
    const auto coarse = [](double pixels) { return 8 * std::max(1.0, std::floor(pixels / 8)); };
    look.pane = Point{coarse(moment.pane->x), coarse(moment.pane->y)};
    look.watched = moment.flood != nullptr;
    return look;
}

std::optional<double> estimateCalled(const Node& node, const std::string& name) {
    if (name.empty()) return node.estimate;
    const auto found = node.otherEstimates.find(name);
    return found == node.otherEstimates.end() ? std::nullopt : std::optional(found->second);
}

NodeTexts::NodeTexts(const GraphPuzzle& puzzle, const Look& look)
    : network_(puzzle.network()), look_(look), decimals_(decimalsOnMap(network_)) {
    if (look.editing)
        estimateNames_ = estimateNamesOf(network_);
    else if (!look.heuristic.empty() && look.heuristic != zeroHeuristic().name)
        for (const Heuristic& heuristic : puzzle.heuristicsOnMap())
            if (heuristic.name == look.heuristic) estimate_ = heuristic.estimate;

    const Finding widest{.backward = look.findings.order == 0,
                         .g = std::string(look.findings.g, '0'),
                         .f = std::string(look.findings.f, '0')};
    for (int node = 0; node < std::min(network_.size(), mostNodesMeasured); ++node) {
        std::vector<std::string> figures = figuresOf(node, &widest, true);
        columns_ = static_cast<int>(figures.size());
        const bool large = writesWords() || (columns_ == 1 && look.findings.order > 0);
        if (writesWords()) figures.push_back(wordsFor(node, nullptr, false));
        for (const std::string& figure : figures)
            columnWidth_ = std::max(columnWidth_, figureWidth(figure, large));
    }
}

bool NodeTexts::writesWords() const {
    return !look_.onPaper && !look_.editing && (estimate_ || look_.findings.g > 0);
}

std::string NodeTexts::wordsFor(int node, const Finding* finding, bool inHand) const {
    const std::string h = estimate_ ? writeCost(estimate_(stateOf(node))) : "";
    if (!finding || look_.findings.g == 0) return estimate_ ? say("%1 to go", h) : "";
    if (!estimate_ || look_.findings.f == 0)
        return finding->backward ? say("%1 away", finding->g) : say("%1 so far", finding->g);
    const bool hasRoom = !look_.brief && (inHand || network_.size() <= mostNodesWithSums);
    if (hasRoom && !finding->weighted) return finding->g + '+' + h + " = " + finding->f;
    return say("total %1", finding->f);
}

std::vector<std::string> NodeTexts::figuresOf(int node, const Finding* finding, bool inHand) const {
    if (writesWords()) return {wordsFor(node, finding, inHand)};
    std::vector<std::pair<std::string, std::string>> values;
    for (const std::string& name : estimateNames_) {
        const auto estimate = estimateCalled(network_.nodes()[node], name);
        values.emplace_back(titleOf(name), estimate ? writeCost(*estimate) : "?");
    }
    if (look_.findings.g > 0) values.emplace_back("g", finding ? finding->g : "");
    if (estimate_) values.emplace_back("h", writeCost(estimate_(stateOf(node))));
    if (look_.findings.f > 0) values.emplace_back("f", finding ? finding->f : "");

    const char* sign = values.size() == 1 || look_.editing ? " = " : " ";
    std::vector<std::string> figures(values.size());
    std::ranges::transform(values, figures.begin(), [&](const auto& named) {
        return named.second.empty() ? "" : named.first + sign + named.second;
    });
    return figures;
}

std::string NodeTexts::titleOf(const std::string& estimateName) const {
    if (!estimateName.empty()) return estimateName;
    return network_.estimatesName().empty() ? "h" : network_.estimatesName();
}

Point NodeTexts::sizeFor(std::string_view nodeName) const {
    const Point name = nameBox(nodeName);
    return {std::max(name.x + orderWidth(), columns_ * columnWidth_ + boxPadding),
            name.y + (columns_ > 0 ? figureRow : 0)};
}

std::string NodeTexts::labelOf(int node, const Finding* finding, bool inHand) const {
    std::string label = network_.name(node);
    for (char gap = '\n'; const std::string& figure : figuresOf(node, finding, inHand))
        label += std::exchange(gap, '\t') + figure;
    return label;
}

double NodeTexts::orderWidth() const {
    const int letters = look_.findings.order;
    return letters == 0 ? 0 : std::max(28.0, 0.6 * tagType * letters + 10);
}

Box NodeTexts::namePart(const Box& box) const {
    const double height = nameRow - (columns_ > 0 ? 8 : 0);
    return {box.centre - Point{orderWidth(), box.size.y - height} * 0.5,
            {box.size.x - orderWidth(), height}};
}

Box NodeTexts::orderPart(const Box& box) const {
    return {{box.centre.x + (box.size.x - orderWidth()) / 2 - 8, namePart(box).centre.y + 1},
            {orderWidth(), 28}};
}

Box NodeTexts::figurePart(const Box& box, int column) const {
    const Point size{box.size.x / columns_, box.size.y - namePart(box).size.y};
    return {box.centre + Point{(column - (columns_ - 1) / 2.0) * size.x, (box.size.y - size.y) / 2},
            size};
}

} // namespace statewalk::graph
