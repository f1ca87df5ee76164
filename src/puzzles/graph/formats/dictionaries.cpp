// Python and JSON: tells by each value's shape and name what it says about the graph.

#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/formats/literal_edges.h"
#include "puzzles/graph/formats/matrix.h"
#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>
#include <functional>

namespace statewalk::graph {
namespace {

bool allValuesAre(const Literal& dictionary, const auto& test) {
    bool all = dictionary.isDictionary();
    dictionary.forEachEntry(
        [&](const Literal&, const Literal& value) { all = all && std::invoke(test, value); });
    return all;
}

/// (3, 4) or {'x': 3, 'y': 4}
bool isPointLiteral(const Literal& value) {
    if (value.isList())
        return value.items.size() == 2 && std::ranges::all_of(value.items, &Literal::isNumber);
    return value.items.size() == 4 && value.items[0].text == "x" && value.items[2].text == "y";
}

/// Whether a dictionary is no graph itself, but holds one under a key such as "edges".
bool wrapsGraph(const Literal& value) {
    static const TextPattern part(R"(\A(edges|links|arcs|roads|moves|graph|adj\w*|matrix)\z)");
    constexpr std::size_t mostParts = 50;
    bool wraps = false;
    if (value.isDictionary() && value.items.size() < 2 * mostParts)
        value.forEachEntry([&](const Literal& key, const Literal& inner) {
            wraps = wraps ||
                    (part.isIn(key.text) && !inner.items.empty() && !inner.items.back().isSingle());
        });
    return wraps;
}

class AssignmentSorter {
public:
    explicit AssignmentSorter(Builder& builder) : builder_(builder) {}

    void sort(const std::string& name, const Literal& value) {
        static const TextPattern ofPlaces(R"(pos|loc|coord|\bxy\b)");
        static const TextPattern ofNodes(R"(node|vert|name|label|state|cit(y|ies)|town|\Av\z)");
        const bool flat = value.isList() && std::ranges::all_of(value.items, &Literal::isSingle);
        if (value.isNothing()) return;
        if (wrapsGraph(value))
            return value.forEachEntry(
                [this](const Literal& key, const Literal& inner) { sort(key.text, inner); });
        if ((value.isSingle() || flat) && takeEnds(name, value)) return;
        if (value.isSingle() || value.items.empty()) return takeSetting(name, value);
        const Literal& first = value.items[0];
        const bool ofPairs =
            first.isList() && !std::ranges::all_of(first.items, &Literal::isNumber);
        if (allValuesAre(value, &Literal::isNumber) && !ofPairs)
            estimates_.emplace_back(name, &value);
        else if (allValuesAre(value, isPointLiteral) &&
                 (ofPlaces.isIn(name) ||
                  (first.isSingle() && !readDecimal(first.text) && value.items[1].isList())))
            places_.push_back(&value);
        else if (value.isList() && (flat || first.isDictionary()) && ofNodes.isIn(name))
            nodes_ = &value;
        else
            takeEdges(name, value);
    }

    void finish() {
        if (nodes_) describeNodes();
        if (edges_) readEdges();
        if (nodes_) graph_.expectNodesDescribed();
        graph_.addTo(builder_);
        for (const auto& [name, values] : estimates_)
            addEstimates(estimates_.size() > 1 ? name : "", *values);
        if (estimates_.size() == 1) noteUnlessNamedAsHeuristic(estimates_[0].first);
        for (const Literal* places : places_)
            places->forEachEntry([&](const Literal& node, const Literal& point) {
                const std::size_t x = point.isList() ? 0 : 1;
                Point place = readPlace(point.items[x].text, point.items.back().text, node.line);
                place.y = 0 - place.y; // in a program's plot, y grows upwards
                builder_.add({.line = node.line, .node = node.asName(), .place = place});
            });
        for (Builder::Remark& end : ends_)
            builder_.add(std::move(end));
    }

private:
    bool takeEnds(const std::string& name, const Literal& value) {
        static const TextPattern start(
            R"(\A(start|source|initial|origin|src)_?(node|state|city)?\z)");
        static const TextPattern goal(
            R"(\A(goal|target|end|dest|destination)_?(node|state|city)?s?\z)");
        const bool isStart = start.isIn(name);
        if (!isStart && !goal.isIn(name)) return false;
        const bool one = value.isSingle() || (isPointLiteral(value) && !name.ends_with('s'));
        for (const Literal& node : one ? std::span(&value, 1) : std::span(value.items))
            ends_.push_back(
                {.line = node.line, .node = node.asName(), .start = isStart, .goal = !isStart});
        return true;
    }

    void takeSetting(const std::string& name, const Literal& value) {
        if (lowerCase(name) == "directed")
            way_ = lowerCase(value.text) == "true" ? Builder::Way::One : Builder::Way::Both;
        else if (!name.empty() && value.isSingle())
            graph_.passOver({{name, value.text}});
    }

    void takeEdges(const std::string& name, const Literal& value) {
        if (edges_)
            refuseLine(value.line, say("This is neither a heuristic nor a table of positions, and "
                                       "the graph is on line %1 already. Please take it out.",
                                       edges_->line));
        edges_ = &value;
        edgesName_ = lowerCase(name);
        if (value.text == "undirectedgraph") way_ = Builder::Way::Both;
        if (value.text == "digraph" || name == "moves") way_ = Builder::Way::One;
    }

    void addEstimates(const std::string& heuristic, const Literal& values) {
        values.forEachEntry([&](const Literal& node, const Literal& estimate) {
            builder_.add({.line = node.line,
                          .node = node.asName(),
                          .estimate = readEstimate(estimate.text, node.line),
                          .heuristic = heuristic});
        });
    }

    /// A program has other dictionaries of numbers too, such as `cost` or `visited`.
    void noteUnlessNamedAsHeuristic(const std::string& name) {
        static const TextPattern ofEstimates(R"(\Ah\d*(_|\z)|heur|estim|sld|straight)");
        if (!name.empty() && !builder_.inEstimates() && !ofEstimates.isIn(name))
            builder_.note(say("The numbers in %1 were read as a heuristic.", quote(name)));
    }

    void describeNodes() {
        for (const Literal& node : nodes_->items) {
            if (!node.isDictionary()) {
                graph_.describeNode(node.line, names_.emplace_back(node.asName()), {});
                continue;
            }
            Attributes attributes = attributesIn(node);
            names_.push_back(takeAttribute(attributes, {"id", "name", "label"}));
            graph_.describeNode(node.line, names_.back(), std::move(attributes));
        }
    }

    void readEdges() {
        const Literal& edges = *edges_;
        if (edges.isDictionary() && !allValuesAre(edges, &Literal::isNumber))
            return readNeighbourDictionary(edges, way_.value_or(Builder::Way::One), graph_);
        if (const auto matrix = matrixIn(edges)) {
            graph_.addTo(builder_);
            graph_ = {};
            return addMatrix(*matrix, builder_);
        }
        static const TextPattern ofEdges("edge|link|arc|road|move");
        const auto isNumbers = [](const Literal& row) {
            return row.isList() && std::ranges::all_of(row.items, &Literal::isNumber);
        };
        if (std::ranges::all_of(edges.items, isNumbers) && !ofEdges.isIn(edgesName_))
            refuseLine(edges.line, say("These numbers are no square matrix, and may be edges or "
                                       "each node's neighbours. If they are edges, write edges = "
                                       "before them."));
        readEdgeLiterals(edges, way_.value_or(Builder::Way::Usual), graph_);
    }

    [[nodiscard]] std::optional<Matrix> matrixIn(const Literal& rows) const {
        if (edgesName_.find("edge") != std::string::npos) return {};
        Matrix matrix{.names = names_};
        for (const Literal& row : rows.items) {
            if (!row.isList() || row.items.size() != rows.items.size()) return {};
            Matrix::Row& cells = matrix.rows.emplace_back(row.line);
            for (int column = 0; const Literal& cell : row.items) {
                if (!cell.isSingle() || (cell.kind == Literal::Kind::Quoted && cell.text != "-") ||
                    !isMatrixCell(cell.text))
                    return {};
                cells.add(column++, cell.text);
            }
        }
        if (!matrix.hasFewLoops()) return {};
        if (nodes_ && names_.size() != matrix.rows.size())
            refuseLine(nodes_->line, say("There are %1 names here, but the matrix has %2 rows.",
                                         names_.size(), matrix.rows.size()));
        return matrix;
    }

    Builder& builder_;
    AttributedGraph graph_;
    const Literal* edges_ = nullptr;
    std::string edgesName_;
    std::optional<Builder::Way> way_;
    const Literal* nodes_ = nullptr;
    std::vector<std::string> names_;
    std::vector<std::pair<std::string, const Literal*>> estimates_;
    std::vector<const Literal*> places_;
    std::vector<Builder::Remark> ends_;
};

/// One edge or row a line, such as ('A', 'B', 2), is a list without its outer brackets.
void gatherLooseRows(std::vector<Assignment>& all) {
    const auto isLoose = [](const Assignment& part) {
        return part.name.empty() && part.value.isList() && !part.value.items.empty() &&
               part.value.items[0].isSingle();
    };
    const auto loose = std::ranges::stable_partition(all, std::not_fn(isLoose));
    if (loose.empty()) return;
    Literal rows{Literal::Kind::List, loose.front().value.line};
    for (Assignment& part : loose)
        rows.items.push_back(std::move(part.value));
    all.erase(loose.begin(), loose.end());
    all.push_back({"", std::move(rows)});
}

} // namespace

bool isDictionary(Line code) {
    static const TextPattern assigned(
        R"(^[ \t]*(\w+(\[\w*\])* ){0,3}[\w.]+(\[\w*\])*[ \t]*=\s*([\w.]+\(\s*)*(dict\(|[\[{]\s*([\[{("'‘“#]|[\w.]+\s*[:(])))");
    static const TextPattern bare(
        R"(\A(?://.*\s*)*(\{\s*(#.*\s*)*("[^"\n]*"|'[^'\n]*'|[“‘]?[\w ]+[”’]?|\([^()\n]*\))\s*:|\[\s*[\[{(](?![^\n]*\]\][ \t,;]+[^\s#])|)"
        R"([(\[][^()\[\]\n]+,[^()\[\]\n]+[)\]],?[ \t]*$))");
    return assigned.isIn(code.text) || bare.isIn(code.text);
}

void readDictionaries(Line code, Builder& builder) {
    std::vector<Assignment> all = readAssignments(code);
    gatherLooseRows(all);
    AssignmentSorter sorter(builder);
    for (const auto& [name, value] : all)
        sorter.sort(name, value);
    sorter.finish();
}

} // namespace statewalk::graph
