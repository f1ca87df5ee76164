// Formats that are not read. They are told by their looks, so that the refusal can name them.

#include "puzzles/graph/formats/formats.h"
#include "text/csv_reader.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>
#include <unordered_set>

namespace statewalk::graph {
namespace {

using WordRows = std::vector<std::vector<std::string>>;

struct Signature {
    TextPattern pattern;
    const char* name;
};

const std::vector<Signature>& signatures() {
    static const std::vector<Signature> all{
        {TextPattern(R"(<graphml\b)"), sayLater("a GraphML file")},
        {TextPattern(R"(<SEARCH>\s*<|<STARTINDEX>)"), sayLater("an AIspace XML file")},
        {TextPattern(R"(\A\s*<(\?xml|!doctype|gexf|html|svg)\b)"), sayLater("an XML or HTML file")},
        {TextPattern(R"(^[ \t]*(strict\s+)?(di)?graph\b[ \t]*("[^"\n]*"|\w*)\s*\{)"),
         sayLater("a Graphviz DOT file")},
        {TextPattern(R"(^[ \t]*(graph|flowchart)[ \t]+(?-i:TD|TB|LR|RL|BT);?[ \t]*$)"),
         sayLater("a Mermaid diagram")},
        {TextPattern(R"(^[ \t]*graph\s*\[\s)"), sayLater("a GML file")},
        {TextPattern(R"(^\*vertices\b)"), sayLater("a Pajek file")},
        {TextPattern(R"(\A%%MatrixMarket)"), sayLater("a Matrix Market file")},
        {TextPattern(R"(^p \w+ +\d+ +\d+ *\n(.*\n)*?[ae] +\d+ +\d+)"), sayLater("a DIMACS file")},
        {TextPattern(R"(^[^#%\s]\S* \S+ \{('\w+': .*)?\}$)"),
         sayLater("a NetworkX edge list with dictionaries")},
        {TextPattern(R"(^[ \t]*(\w+[ \t]*=[ \t]*)?(\[\s*)?\{\s*["']?[\w ]+["']?\s*:[\s\[{"'])"),
         sayLater("a Python or JSON dictionary")}};
    return all;
}

/// The words of each of the first lines that has any.
WordRows firstRowsOf(std::string_view text) {
    constexpr std::size_t mostRows = 5'000;
    constexpr std::size_t sampled = 500'000; // bytes
    WordRows rows;
    for (const std::string& line : wordsOf(text.substr(0, sampled), "\n")) {
        if (isCommentLine(trimmed(line)) && trimmed(line) != "#") continue;
        if (auto words = wordsOf(line, " \t,;|[]\""); !words.empty()) rows.push_back(words);
        if (rows.size() == mostRows) break;
    }
    return rows;
}

/// Nodes, each once and with a label; a line with only #; and then edges between those nodes.
bool isTrivialGraphFormat(const WordRows& rows) {
    const auto rule = std::ranges::find(rows, std::vector<std::string>{"#"});
    if (rule == rows.end() || rule + 1 == rows.end()) return false;
    std::unordered_set<std::string_view> nodes;
    for (const auto& row : std::span(rows.begin(), rule))
        nodes.insert(row[0]);
    if (std::ssize(nodes) != rule - rows.begin()) return false;
    const auto labelled = [&](const auto& row) {
        return row.size() < 2 || !nodes.contains(row[1]);
    };
    return std::all_of(rows.begin(), rule, labelled) &&
           std::all_of(rule + 1, rows.end(), [&](const auto& row) {
               return row.size() > 1 && nodes.contains(row[0]) && nodes.contains(row[1]);
           });
}

/// The names along the top are those down the side.
bool isLabelledMatrix(const WordRows& rows) {
    const std::size_t side = rows.size() - 1;
    if (rows.size() < 4 || rows[0].size() < side || readDecimal(rows[0].back())) return false;
    return std::ranges::equal(std::span(rows[0]).last(side), std::span(rows).subspan(1), {}, {},
                              [](const auto& row) { return row[0]; });
}

/// The last rows make a square, with no edge from any node to itself.
bool isBareMatrix(const WordRows& rows) {
    if (rows.empty()) return false;
    for (const std::size_t labels : {0, 1}) {
        const std::size_t side = rows.back().size() - labels;
        if (side < 3 || side > rows.size()) continue;
        std::size_t column = labels;
        const auto fits = [&](const auto& row) {
            if (row.size() != side + labels) return false;
            const std::string cell = lowerCase(row[column++]);
            return readDecimal(cell) == 0.0 || cell == "-" || cell == "inf" || cell == "∞";
        };
        if (std::ranges::all_of(std::span(rows).last(side), std::ref(fits))) return true;
    }
    return false;
}

/// Several lines that begin with a node and a colon, as "A: B C" does.
bool isNeighbourList(const WordRows& rows) {
    const auto labelled = std::ranges::count_if(rows, [](const auto& row) {
        const std::string first = lowerCase(row[0]);
        return first.ends_with(':') && first != "start:" && first != "goal:" &&
               !first.starts_with("h(");
    });
    return labelled > 1 && 2 * labelled > std::ssize(rows);
}

} // namespace

std::optional<std::string> foreignFormatOf(std::string_view text) {
    for (const auto& [pattern, name] : signatures())
        if (pattern.isIn(text)) return say(name);
    const WordRows rows = firstRowsOf(text);
    if (isTrivialGraphFormat(rows)) return say("a Trivial Graph Format (TGF) file");
    if (isLabelledMatrix(rows) || isBareMatrix(rows)) return say("an adjacency matrix");
    if (isNeighbourList(rows)) return say("a neighbour list");
    return {};
}

} // namespace statewalk::graph
