#include "search/space/graph_layout.h"

#include <algorithm>
#include <utility>

namespace statewalk {
namespace {

constexpr int mostInPuzzleLayout = 20'000;
constexpr int mostInColumns = 2'100;
constexpr int sweeps = 12;

using Column = std::vector<int>;

std::vector<int> neighboursOf(const StateGraph& graph, int node) {
    std::vector<int> neighbours;
    for (const StateGraph::Arc& arc : graph.arcsFrom(node))
        neighbours.push_back(arc.to);
    for (const int arc : graph.arcsInto(node))
        neighbours.push_back(graph.arcs()[arc].from);
    return neighbours;
}

/// Makes the shorter moves about 1 long, whatever units the puzzle thinks in.
void normalise(std::vector<Point>& places, const StateGraph& graph) {
    std::vector<double> lengths;
    for (const StateGraph::Arc& arc : graph.arcs())
        if (const double length = (places[arc.from] - places[arc.to]).length(); length > 0)
            lengths.push_back(length);
    if (lengths.empty()) return;
    const auto typical = lengths.begin() + std::ssize(lengths) / 10;
    std::ranges::nth_element(lengths, typical);
    // Round a node with thousands of neighbours most moves are long, and the states would pile up.
    const auto extent = [&](double Point::* axis) {
        const auto [least, most] = std::ranges::minmax(places, {}, axis);
        return most.*axis - least.*axis + *typical;
    };
    const double roomForEach = std::sqrt(extent(&Point::x) * extent(&Point::y) / places.size());
    const double unit = std::min(*typical, roomForEach);
    for (Point& place : places)
        place = place * (1 / unit);
}

/// Draws one connected component at a time, each below the last.
class ColumnLayout {
public:
    explicit ColumnLayout(const StateGraph& graph)
        : graph_(graph), places_(graph.size()), visited_(graph.size()) {}

    /// `direction` is 1 to put the root at the left, and -1 at the right.
    void addComponent(int root, int direction) {
        if (visited_[root]) return;
        std::vector<Column> columns = columnsFrom(root);
        reduceCrossings(columns);
        const double height = std::ranges::max(columns, {}, std::ranges::size).size();
        const double spacing = std::max(1.2, 1.3 * height / columns.size());
        for (int depth = 0; const Column& column : columns) {
            const int fromLeft = direction > 0 ? depth : std::ssize(columns) - 1 - depth;
            for (const int node : column)
                places_[node] = {fromLeft * spacing, top_ + height / 2 + places_[node].y};
            ++depth;
        }
        top_ += height + 1;
    }

    [[nodiscard]] const std::vector<Point>& places() const { return places_; }

private:
    std::vector<Column> columnsFrom(int root) {
        std::vector<Column> columns;
        visited_[root] = true;
        for (Column column{root}; !column.empty();) {
            columns.push_back(std::exchange(column, {}));
            for (const int node : columns.back())
                for (const int neighbour : neighboursOf(graph_, node)) {
                    if (!visited_[neighbour]) column.push_back(neighbour);
                    visited_[neighbour] = true;
                }
        }
        return columns;
    }

    /// Sorting each column by where its neighbours stand removes most crossings.
    void reduceCrossings(std::vector<Column>& columns) {
        for (const Column& column : columns)
            stack(column);
        std::vector<double> barycentre(graph_.size());
        for (int sweep = 0; sweep < sweeps; ++sweep)
            for (Column& column : columns) {
                for (const int node : column)
                    barycentre[node] = heightOfNeighbours(node);
                std::ranges::sort(column, {}, [&](int node) {
                    return std::pair(barycentre[node], places_[node].y);
                });
                stack(column);
            }
    }

    void stack(const Column& column) {
        for (double y = (1.0 - column.size()) / 2; const int node : column)
            places_[node].y = y++;
    }

    [[nodiscard]] double heightOfNeighbours(int node) const {
        const std::vector<int> neighbours = neighboursOf(graph_, node);
        double mean = 0;
        for (const int neighbour : neighbours)
            mean += places_[neighbour].y / neighbours.size();
        return mean;
    }

    const StateGraph& graph_;
    std::vector<Point> places_;
    std::vector<bool> visited_;
    double top_ = 0;
};

std::vector<Point> puzzleLayout(const Puzzle& puzzle, const StateGraph& graph) {
    std::vector<Point> places;
    for (int node = 0; node < graph.size(); ++node) {
        const auto place = puzzle.placeOf(graph.state(node));
        if (!place) return {};
        places.push_back(*place);
    }
    normalise(places, graph);
    return places;
}

std::vector<Point> inColumns(const StateGraph& graph) {
    ColumnLayout layout(graph);
    if (graph.goals().size() == 1) layout.addComponent(graph.goals().front(), -1);
    for (int node = 0; node < graph.size(); ++node)
        layout.addComponent(node, 1);
    return layout.places();
}

/// The states, grouped by the fewest moves that lead to them from the first.
std::vector<Column> byMovesFromFirst(const StateGraph& graph) {
    std::vector<Column> rows;
    std::vector<bool> seen(graph.size());
    for (int root = 0; root < graph.size(); ++root) {
        if (seen[root]) continue;
        seen[root] = true;
        for (Column row{root}; !row.empty();) {
            rows.push_back(std::exchange(row, {}));
            for (const int node : rows.back())
                for (const StateGraph::Arc& arc : graph.arcsFrom(node)) {
                    if (!seen[arc.to]) row.push_back(arc.to);
                    seen[arc.to] = true;
                }
        }
    }
    return rows;
}

} // namespace

std::vector<Point> layOutInRows(const StateGraph& graph) {
    std::vector<Point> places(graph.size(), Point{0, -2});
    for (int depth = 0; Column& row : byMovesFromFirst(graph)) {
        // Each state stands under those that lead to it, which removes most crossings.
        const auto middleOfParents = [&](int node) {
            double sum = 0;
            int parents = 0;
            for (const int arc : graph.arcsInto(node))
                if (const Point parent = places[graph.arcs()[arc].from]; parent.y == depth - 1) {
                    sum += parent.x;
                    ++parents;
                }
            return sum / std::max(parents, 1);
        };
        std::ranges::stable_sort(row, {}, middleOfParents);
        for (double x = (1.0 - row.size()) / 2; const int node : row)
            places[node] = {x++, static_cast<double>(depth)};
        ++depth;
    }
    return places;
}

std::vector<Point> layOut(const Puzzle& puzzle, const StateGraph& graph) {
    if (graph.size() > mostInPuzzleLayout) return {};
    std::vector<Point> places = puzzleLayout(puzzle, graph);
    return places.empty() && graph.size() <= mostInColumns ? inColumns(graph) : places;
}

} // namespace statewalk
