// The grammar of Graphviz's DOT language.

#include "puzzles/graph/formats/code_scanner.h"
#include "puzzles/graph/formats/dot_attributes.h"
#include "puzzles/graph/formats/formats.h"
#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

std::string withPlainAmpersands(std::string_view text) {
    constexpr std::string_view entity = "&amp;";
    std::string plain;
    while (!text.empty()) {
        plain += text[0];
        text.remove_prefix(text.starts_with(entity) ? entity.size() : 1);
    }
    return plain;
}

class DotReader {
public:
    DotReader(Line code, Builder& builder) : scanner_(code), builder_(builder) {}

    void read() {
        scanner_.skip("strict");
        directed_ = scanner_.take().is("digraph");
        if (scanner_.peek().isName()) scanner_.take();
        readBlock({}, 1);
        scanner_.skip(";");
        if (!scanner_.atEnd()) scanner_.refuseNext(say("the end of the file"));
        // Statewalk's own export fills the start, and draws two lines round each goal.
        if (hasGoal_ && filled_.size() == 1)
            graph_.describeNode(0, graph_.idOf(*filled_.begin()), {{"start", "yes"}});
        if (invisible_) builder_.note(say("The invisible edges were left out."));
        graph_.addTo(builder_);
    }

private:
    using Group = std::vector<int>;

    /// What "node [...]" and "edge [...]" have set.
    struct Defaults {
        Attributes node;
        Attributes edge;
    };

    /// Reads the statements between braces, and returns the nodes that they name.
    Group readBlock(Defaults defaults, int depth) {
        expectShallow(depth, scanner_.peek().line);
        scanner_.expect("{");
        Group members;
        while (!scanner_.skip("}")) {
            if (scanner_.atEnd()) scanner_.refuseNext(quote("}"));
            if (scanner_.skip("node"))
                defaults.node = readDefaults(defaults.node);
            else if (scanner_.skip("edge"))
                defaults.edge = readDefaults(defaults.edge);
            else if (scanner_.skip("graph"))
                readAttributes({});
            else if (!scanner_.skip(";"))
                readStatement(defaults, depth, members);
        }
        std::set<int> seen;
        std::erase_if(members, [&](int node) { return !seen.insert(node).second; });
        return members;
    }

    void readStatement(const Defaults& defaults, int depth, Group& members) {
        const int line = scanner_.peek().line;
        const bool subgraph = atSubgraph();
        std::vector<Group> chain{readGroup(defaults, depth)};
        while (scanner_.peek().is("->") || scanner_.peek().is("--")) {
            if (scanner_.take().is("->") != directed_)
                refuseLine(line, say("In DOT, the edges of a digraph are written with ->, and "
                                     "those of a graph with --."));
            chain.push_back(readGroup(defaults, depth));
        }
        if (chain.size() > 1) {
            const Attributes attributes = readAttributes(defaults.edge);
            for (std::size_t link = 1; link < chain.size(); ++link)
                addEdges(line, chain[link - 1], chain[link], attributes);
        } else if (!subgraph) {
            const Attributes attributes = readAttributes({});
            for (const int node : chain[0])
                describe(line, node, attributes);
        }
        for (const Group& group : chain)
            if (depth > 1) members.insert(members.end(), group.begin(), group.end());
    }

    [[nodiscard]] bool atSubgraph() const {
        return scanner_.peek().is("subgraph") || scanner_.peek().is("{");
    }

    /// Reads "a", "a, b" or "{a b}". A setting such as "rankdir=LR" is a group of no nodes.
    Group readGroup(const Defaults& defaults, int depth) {
        if (atSubgraph()) {
            if (scanner_.skip("subgraph") && scanner_.peek().isName()) scanner_.take();
            return readBlock(defaults, depth + 1);
        }
        Group group;
        for (bool more = true; more; more = scanner_.skip(",")) {
            const int line = scanner_.peek().line;
            const std::string id = takeName();
            if (scanner_.skip("=")) {
                takeName();
                continue;
            }
            while (scanner_.skip(":"))
                takeName(); // where on the node the edge ends
            group.push_back(graph_.node(line, id));
            if (group.back() < nodesSeen_) continue;
            ++nodesSeen_;
            if (!defaults.node.empty()) describe(line, group.back(), defaults.node);
        }
        return group;
    }

    std::string takeName() {
        if (!scanner_.peek().isName()) scanner_.refuseNext(say("a name"));
        return withPlainAmpersands(scanner_.take().text);
    }

    Attributes readAttributes(Attributes attributes) {
        while (scanner_.skip("["))
            while (!scanner_.skip("]")) {
                const std::string name = lowerCase(takeName());
                std::string value = scanner_.skip("=") ? takeName() : "true";
                if (mattersInDot(name)) attributes[name] = std::move(value);
                if (!scanner_.skip(",")) scanner_.skip(";");
            }
        return attributes;
    }

    Attributes readDefaults(const Attributes& earlier) {
        const int line = scanner_.peek().line;
        Attributes defaults = readAttributes(earlier);
        expectFewDefaults(defaults, line);
        return defaults;
    }

    void describe(int line, int node, const Attributes& drawn) {
        if (const auto style = drawn.find("style");
            style != drawn.end() && style->second == "filled")
            filled_.insert(node);
        hasGoal_ = hasGoal_ || drawn.contains("peripheries");
        const std::string id = graph_.idOf(node);
        graph_.describeNode(line, id, meaningOfDotNode(id, drawn));
    }

    void addEdges(int line, const Group& tails, const Group& heads, Attributes attributes) {
        if (takeAttribute(attributes, {"style"}).starts_with("invis")) {
            invisible_ = true;
            return;
        }
        std::string direction = lowerCase(takeAttribute(attributes, {"dir"}));
        if (takeAttribute(attributes, {"arrowhead"}) == "none" && direction.empty())
            direction = "none";
        const bool back = direction == "back";
        const bool oneWay = back || direction == "forward" ||
                            (directed_ && direction != "none" && direction != "both");
        attributes.erase("pos");
        std::string cost = takeCost(line, heads, attributes);
        graph_.passOver(attributes);
        for (const int tail : tails)
            for (const int head : heads)
                graph_.addEdge(line, back ? head : tail, back ? tail : head, cost,
                               oneWay ? Builder::Way::One : Builder::Way::Both);
    }

    /// A label comes before a weight, since it is what people see.
    std::string takeCost(int line, const Group& heads, Attributes& attributes) const {
        if (attributes.contains("cost")) return takeCostAttribute(attributes);
        const std::string label = takeAttribute(attributes, {"label", "xlabel"});
        // Statewalk's own export labels an edge with its move, which may be a node called 7.
        const std::string move = hasGoal_ && heads.size() == 1 ? graph_.idOf(heads[0]) : "";
        if (!move.empty() && label == move) return {};
        if (!move.empty() && label.starts_with(move + ": ")) return label.substr(move.size() + 2);
        if (std::string cost = costInLabel(label, line); !cost.empty()) return cost;
        attributes["label"] = label;
        return takeCostAttribute(attributes);
    }

    CodeScanner scanner_;
    Builder& builder_;
    AttributedGraph graph_;
    bool directed_ = false;
    int nodesSeen_ = 0;
    std::set<int> filled_;
    bool hasGoal_ = false;
    bool invisible_ = false;
};

} // namespace

bool isDot(Line code) {
    static const TextPattern opening(
        R"(\A(?:\s|//.*|/\*(?s:.*?)\*/)*+(strict\s+)?(di)?graph\b\s*("[^"\n]*"|\w*)\s*\{(?!'\w+':|\}\n.))");
    return opening.isIn(code.text);
}

void readDot(Line code, Builder& builder) {
    DotReader(code, builder).read();
}

} // namespace statewalk::graph
