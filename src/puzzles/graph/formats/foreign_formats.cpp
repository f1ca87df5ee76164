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
        {TextPattern(R"(\A\s*<(\?xml|!doctype|gexf|html|svg)\b)"), sayLater("an XML or HTML file")},
        {TextPattern(R"(^[ \t]*(graph|flowchart)[ \t]+(?-i:TD|TB|LR|RL|BT);?[ \t]*$)"),
         sayLater("a Mermaid diagram")},
        {TextPattern(R"(^[ \t]*graph\s*\[\s)"), sayLater("a GML file")},
        {TextPattern(R"(^\*vertices\b)"), sayLater("a Pajek file")},
        {TextPattern(R"(\A%%MatrixMarket)"), sayLater("a Matrix Market file")},
        {TextPattern(R"(^p \w+ +\d+ +\d+ *\n(.*\n)*?[ae] +\d+ +\d+)"), sayLater("a DIMACS file")}};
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

} // namespace

std::optional<std::string> foreignFormatOf(std::string_view text) {
    for (const auto& [pattern, name] : signatures())
        if (pattern.isIn(text)) return say(name);
    const WordRows rows = firstRowsOf(text);
    if (isTrivialGraphFormat(rows)) return say("a Trivial Graph Format (TGF) file");
    return {};
}

} // namespace statewalk::graph
