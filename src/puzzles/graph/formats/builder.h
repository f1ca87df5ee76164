#pragma once

#include "puzzles/graph/formats/return_trips.h"
#include "puzzles/graph/names.h"

namespace statewalk::graph {

/// These three functions read numbers from a graph file. They throw InputError, which names the
/// line unless `line` is 0.
double readCost(std::string_view text, int line);
double readEstimate(std::string_view text, int line);
Point readPlace(std::string_view x, std::string_view y, int line);

/// Builds a graph from what a file says, in any format. It refuses input that is not a valid graph.
class Builder {
public:
    /// Whether an edge is one-way or two-way. Usual follows directed().
    enum class Way { Usual, One, Both };

    /// A fact about a node, such as its estimate. The file may name the node itself only later.
    struct Remark {
        int line = 0;
        std::string node;
        std::optional<double> estimate;
        std::optional<Point> place;
        bool start = false;
        bool goal = false;
        /// The name of the heuristic that `estimate` is for. Empty for the default. If a graph has
        /// no default, the heuristic that is named first becomes it.
        std::string heuristic;
        /// It stands in a list of the graph's nodes, so it may name one that has no edges.
        bool listsNode = false;
        /// More estimates for the same node, each with the name of its heuristic.
        std::vector<std::pair<std::string, double>> estimates;
    };

    explicit Builder(bool directed) : directed_(directed) {}

    /// Adds a node if it is new, and returns its number. Names that differ only in the Unicode form
    /// of their accents are one node.
    int addNode(int line, std::string_view name);
    /// Like addNode(), but names with different Unicode forms stay separate nodes. Statewalk's own
    /// files may list such names.
    int addNodeAsSpelt(int line, std::string_view name);
    /// Adds an edge. An empty `cost` means 1. A road that is listed both ways becomes one edge:
    /// see ReturnTrips.
    void addEdge(int line, std::string_view from, std::string_view to, std::string_view cost,
                 Way way = Way::Usual);
    /// Records a fact about a node. Only a remark with a place or with `listsNode` makes a new
    /// node, so that a misspelt name is noticed.
    void add(Remark remark);
    /// Adds a heuristic if it is new, and returns its name as --heuristic takes it. add() does this
    /// too, so it is needed only to fix their order.
    std::string addHeuristic(int line, const std::string& written);
    /// Adds a sentence to the graph's summary, about something that was skipped or assumed.
    void note(const std::string& sentence);
    /// Skips a title line and notes it. The title is refused later if it says something that the
    /// graph lacks.
    void passOverTitle(int line, std::string_view title);
    /// Marks the start of the file of estimates. Later remarks replace the graph's own estimates.
    void beginEstimates();

    [[nodiscard]] bool directed() const { return directed_; }
    [[nodiscard]] bool inEstimates() const { return inEstimates_; }
    [[nodiscard]] bool knows(std::string_view name) const;
    Drawing finish();

private:
    [[nodiscard]] std::optional<int> numberOf(const std::string& name) const;
    void expectMereTitle(int line, const std::string& title) const;
    void noteNamesAlike();
    void addNodesWithoutEdges();
    void chooseDefaultHeuristic();
    void applyRemarks();
    void apply(const Remark& remark, int number);

    bool directed_;
    bool inEstimates_ = false;
    bool remarked_ = false; ///< whether a remark was added since beginEstimates()
    Drawing drawing_;
    /// Node numbers, by the name exactly as it is spelt.
    std::unordered_map<std::string, int> numbers_;
    /// Numbers of the nodes whose names have separate accent characters, by the composed name.
    std::unordered_map<std::string, int> ofDecomposed_;
    ReturnTrips returnTrips_;
    std::vector<std::string> heuristics_; ///< their names, in the order of the file
    std::vector<Remark> remarks_;
    std::vector<std::pair<int, std::string>> titles_;
};

} // namespace statewalk::graph
