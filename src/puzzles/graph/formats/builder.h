#pragma once

#include "puzzles/graph/names.h"

namespace statewalk::graph {

/// These throw InputError, with the line unless it is 0.
double readCost(std::string_view text, int line);
double readEstimate(std::string_view text, int line);
Point readPlace(std::string_view x, std::string_view y, int line);

/// Collects what a file says, in whatever format, and refuses what makes no graph.
class Builder {
public:
    enum class Way { Usual, One, Both };

    /// Something said about a node, which the file may name only later.
    struct Remark {
        int line = 0;
        std::string node;
        std::optional<double> estimate;
        std::optional<Point> place;
        bool start = false;
        bool goal = false;
    };

    explicit Builder(bool directed) : directed_(directed) {}

    /// Names that differ only in the Unicode form of their accents are one node.
    int addNode(int line, std::string_view name);
    /// For a file that lists such names as two nodes, as Statewalk's own may.
    int addNodeAsSpelt(int line, std::string_view name);
    /// An empty cost is 1.
    void addEdge(int line, std::string_view from, std::string_view to, std::string_view cost,
                 Way way = Way::Usual);
    /// Only a remark with a place makes a new node, so that a misspelt name is noticed.
    void add(Remark remark);
    /// Says in the graph's summary what was passed over or assumed.
    void note(const std::string& sentence);
    /// Notes the title. Later it is refused, if it says something that the graph lacks.
    void passOverTitle(int line, std::string_view title);
    /// From here on remarks come from the file of estimates, and replace the graph's own.
    void beginEstimates();

    [[nodiscard]] bool directed() const { return directed_; }
    [[nodiscard]] bool knows(std::string_view name) const;
    Drawing finish();

private:
    [[nodiscard]] std::optional<int> numberOf(const std::string& name) const;
    void claim(int from, int to, int line);
    void expectMereTitle(int line, const std::string& title) const;
    void noteNamesAlike();
    void applyRemarks();
    void apply(const Remark& remark, int number);

    bool directed_;
    bool inEstimates_ = false;
    bool remarked_ = false; ///< since the estimates began
    Drawing drawing_;
    std::unordered_map<std::string, int> numbers_;      ///< by the names as they are spelt
    std::unordered_map<std::string, int> ofDecomposed_; ///< by the composed form of their names
    std::unordered_map<std::int64_t, int> lineOfArc_;
    std::vector<Remark> remarks_;
    std::vector<std::pair<int, std::string>> titles_;
};

} // namespace statewalk::graph
