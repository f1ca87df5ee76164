#pragma once

#include "model/stage.h"
#include "puzzles/graph/graph_puzzle.h"
#include "puzzles/graph/view/geometry.h"
#include "text/numbers.h"

namespace statewalk::graph {

/// What a map writes besides names and costs. It decides the size of the boxes, so one look has one
/// layout, whatever the step.
struct Look {
    bool editing = false;
    std::string heuristic; ///< empty to hide h
    FindingWidths findings;
    bool onPaper = false;
    std::optional<Point> pane; ///< the pixels to fill; without it, the map is shaped for a slide
    bool watched = false;      ///< a search is shown in the pane, so there is no walker
    bool brief = false;        ///< the pane is crowded, so only the route has its costs

    static Look of(const Moment& moment);
    friend bool operator==(const Look&, const Look&) = default;
};

/// What stands in each node's box. The first row has the name and the place in the order of
/// expansion. The second has one figure in words, such as "380 to go". On paper it has a column
/// for each of g, h and f, and in the editor one for each estimate.
class NodeTexts {
public:
    NodeTexts(const GraphPuzzle& puzzle, const Look& look);

    [[nodiscard]] Point sizeOf(int node) const { return sizeFor(network_.name(node)); }
    /// The size of the box of a node with this name.
    [[nodiscard]] Point sizeFor(std::string_view nodeName) const;
    /// The label for nodeShape. `finding` is null if the search has not reached the node.
    /// `inHand` says that the search is working on it.
    [[nodiscard]] std::string labelOf(int node, const Finding* finding, bool inHand = false) const;
    [[nodiscard]] std::string writeCost(double cost) const { return writeFigure(cost, decimals_); }

    /// The room at the right of the name that is kept for the order. It is 0 without a search.
    [[nodiscard]] double orderWidth() const;
    [[nodiscard]] Box namePart(const Box& box) const;
    [[nodiscard]] Box orderPart(const Box& box) const;
    [[nodiscard]] Box figurePart(const Box& box, int column) const;

    /// The names of the estimates that the editor shows. The first, for the default, is empty.
    [[nodiscard]] const std::vector<std::string>& estimateNames() const { return estimateNames_; }
    [[nodiscard]] std::string titleOf(const std::string& estimateName) const;

private:
    [[nodiscard]] bool writesWords() const;
    /// The figure that decides the order of a search. A total shows its sum where there is room.
    [[nodiscard]] std::string wordsFor(int node, const Finding* finding, bool inHand) const;
    [[nodiscard]] std::vector<std::string> figuresOf(int node, const Finding* finding,
                                                     bool inHand) const;

    const Network& network_;
    Look look_;
    std::function<double(State)> estimate_; ///< of the heuristic on show, if there is one
    std::vector<std::string> estimateNames_;
    int decimals_;
    int columns_ = 0;
    double columnWidth_ = 0;
};

/// The node's estimate of that name. The default one has an empty name.
std::optional<double> estimateCalled(const Node& node, const std::string& name);

} // namespace statewalk::graph
