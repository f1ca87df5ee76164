#include "puzzles/graph/formats/neighbour_lines.h"

#include "puzzles/graph/formats/edge_spellings.h"
#include "text/csv_reader.h"
#include "text/reading.h"
#include "text/strings.h"

#include <algorithm>
#include <cctype>

namespace statewalk::graph {
namespace {

bool holdsAny(std::string_view text, std::string_view marks) {
    return text.find_first_of(marks) != std::string_view::npos;
}

/// Splits every line at the first `mark`. Only the first line may lack it, as a title.
std::optional<NeighbourList> splitLinesAt(std::span<const Line> lines, std::string_view mark) {
    NeighbourList list;
    for (const Line& line : lines) {
        const std::size_t name = line.text.starts_with('"') ? line.text.find('"', 1) : 0;
        std::size_t at = line.text.find(mark, name);
        if (mark == " ") at = std::min(line.text.find_first_of(" \t"), line.text.size());
        const std::string_view head = trimmed(line.text.substr(0, at));
        if (at == std::string_view::npos || head.empty() ||
            (mark == " " && !readWholeNumber(head)) ||
            (name == 0 && (holdsAny(head, "<>") || splitOutsideBrackets(head, ",;\t").size() > 1 ||
                           head.ends_with('-')))) {
            if (&line != lines.data()) return {};
            list.title = line;
            continue;
        }
        list.lines.push_back(
            {line.number, bareName(head),
             trimmed(line.text.substr(std::min(at + mark.size(), line.text.size())))});
        list.heads.insert(list.lines.back().node);
        list.numbered = list.numbered || readDecimal(head);
    }
    if (list.lines.empty()) return {};
    return list;
}

/// Whether every neighbour is written as "2,7", and some line has several.
bool isListOfPairs(const NeighbourList& list) {
    bool several = false;
    for (const NeighbourLine& line : list.lines) {
        const auto words = splitOutsideBrackets(line.neighbours, " \t");
        for (const std::string_view word : words) {
            const auto parts = splitOutsideBrackets(word, ",");
            if (parts.size() != 2 || !readDecimal(parts[1]) || word.ends_with(',')) return false;
        }
        several = several || words.size() > 1;
    }
    return several && list.heads.size() == list.lines.size();
}

/// Lines such as "Name: Ann" and "Year: third" are no graph, since no name comes twice.
bool repeatsName(const NeighbourList& list) {
    std::unordered_set<std::string> seen;
    for (const NeighbourLine& line : list.lines)
        for (const char* marks : {" \t,;:=()[]{}'\"", ",;"})
            for (const std::string& word : wordsOf(line.neighbours, marks))
                if (list.heads.contains(nameAndCost(word)[0]) ||
                    (marks[0] == ' ' && !readDecimal(word) && !seen.insert(word).second))
                    return true;
    return false;
}

bool isColonList(const NeighbourList& list, std::span<const Line> lines) {
    const auto isSpaced = [](const Line& line) {
        const std::size_t after = line.text.find(':') + 1;
        return after == 0 || after == line.text.size() ||
               holdsAny(line.text.substr(after, 1), " \t");
    };
    // Names such as 10:30 hold a colon too.
    const auto hasOneColon = [](const Line& line) {
        return std::ranges::count(line.text, ':') < 2;
    };
    if (std::ranges::any_of(list.heads, [](const std::string& head) {
            return hasLooseBracket(head) || head.find(" - ") != std::string::npos ||
                   head.find("--") != std::string::npos || head.find("→") != std::string::npos;
        }))
        return false;
    if (!std::ranges::all_of(lines, isSpaced))
        return std::ranges::all_of(lines, hasOneColon) && list.heads.size() == list.lines.size() &&
               repeatsName(list);
    if (list.lines.size() > 1) return repeatsName(list);
    return !list.title && !readDecimal(list.lines[0].neighbours);
}

/// Whether a line with an arrow cannot be one edge with its cost.
bool listsSeveral(const NeighbourLine& line, const NeighbourList& list, bool headsHaveSpaces) {
    const std::string_view text = line.neighbours;
    if (text.empty() || text == "[]") return true;
    if (text.starts_with('[') && text.ends_with(']') && !line.node.starts_with('[')) return true;
    if (text.find_first_of(" \t,") == std::string_view::npos) return false;
    const auto isNumber = [](std::string_view word) { return readDecimal(word).has_value(); };
    const auto items = splitOutsideBrackets(text, ",");
    if (items.size() > 2 || (items.size() == 2 && !isNumber(items[1]))) return true;
    const auto words = splitOutsideBrackets(text, " \t");
    if (headsHaveSpaces || words.size() < 2) return false;
    if (list.numbered) return words.size() > 2 && std::ranges::all_of(words, isNumber);
    const auto isNode = [&](std::string_view word) {
        const std::string name = nameAndCost(word)[0];
        return !isNumber(name) && (list.heads.contains(name) ||
                                   (name.size() == 1 && line.node.size() == 1 &&
                                    std::isalpha(static_cast<unsigned char>(name[0])) != 0));
    };
    return !isNumber(words.back()) && std::ranges::all_of(words, isNode);
}

bool isArrowList(const NeighbourList& list) {
    const bool spaces = std::ranges::any_of(
        list.heads, [](const std::string& head) { return holdsAny(head, " "); });
    return list.pairs || std::ranges::any_of(list.lines, [&](const NeighbourLine& line) {
               return listsSeveral(line, list, spaces);
           });
}

} // namespace

std::string bareName(std::string_view text) {
    const bool quoted = text.size() > 2 && text.starts_with('\'') && text.ends_with('\'');
    return unquoted(quoted ? text.substr(1, text.size() - 2) : text);
}

std::vector<std::string_view> splitOutsideBrackets(std::string_view text, std::string_view marks) {
    std::vector<std::string_view> pieces;
    int depth = 0;
    bool quoted = false;
    for (std::size_t begin = 0, at = 0; at <= text.size(); ++at) {
        const char letter = at < text.size() ? text[at] : '\0';
        if (letter == '"') quoted = !quoted;
        if (!quoted && (letter == '(' || letter == '[' || letter == '{')) ++depth;
        if (!quoted && (letter == ')' || letter == ']' || letter == '}')) --depth;
        if (at < text.size() &&
            (quoted || depth > 0 || marks.find(letter) == std::string_view::npos))
            continue;
        if (const auto piece = trimmed(text.substr(begin, at - begin)); !piece.empty())
            pieces.push_back(piece);
        begin = at + 1;
    }
    return pieces;
}

std::optional<NeighbourList> asNeighbourList(std::span<const Line> lines) {
    for (const std::string_view mark : {"->", "→", ":"}) {
        auto list = splitLinesAt(lines, mark);
        if (!list) continue;
        list->pairs = isListOfPairs(*list);
        if (mark == ":" ? isColonList(*list, lines) : isArrowList(*list)) return list;
    }
    if (std::ranges::none_of(lines, [](const Line& line) { return holdsAny(line.text, ","); }))
        return {};
    auto list = splitLinesAt(lines, " ");
    if (!list || !isListOfPairs(*list)) return {};
    list->pairs = true;
    return list;
}

} // namespace statewalk::graph
