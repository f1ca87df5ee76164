#include "puzzles/graph/names.h"

#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/utf8.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace statewalk::graph {
namespace {

constexpr int mostLetters = 200;

std::string folded(std::string_view name) {
    std::string plain = lowerCase(composed(name));
    std::erase_if(plain, [](char letter) { return letter == ' ' || letter == '_'; });
    return plain;
}

std::string_view withoutQuotes(std::string_view name) {
    const bool quoted =
        name.size() > 2 && name.front() == name.back() && (name[0] == '"' || name[0] == '\'');
    return quoted ? name.substr(1, name.size() - 2) : name;
}

/// How many bytes must be added, dropped or changed to turn one text into the other.
std::size_t editsBetween(std::string_view first, std::string_view second) {
    std::vector<std::size_t> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : first) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i)
            diagonal = std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1,
                                                       diagonal + (letter != second[i - 1])}));
    }
    return row.back();
}

} // namespace

std::string tidyName(std::string_view text) {
    constexpr char32_t firstSign = U'␀';
    std::string name;
    for (const char letter : trimmed(text)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == '\n' || letter == '\t')
            name += ' ';
        else if (byte < ' ' || byte == 0x7f)
            name += vt::toUtf8(std::u32string(1, byte < ' ' ? firstSign + byte : U'␡'));
        else
            name += letter;
    }
    return name;
}

std::string readName(std::string_view text, int line) {
    std::string name = tidyName(text);
    if (name.empty()) refuseLine(line, say("A node's name is missing."));
    if (widthOf(name) > mostLetters)
        refuseLine(line, say("The name %1 is longer than the limit of %2 letters.", quote(name),
                             mostLetters));
    return name;
}

std::vector<std::string> wordsOf(std::string_view text, std::string_view marks) {
    constexpr std::size_t mostWords = 20'000;
    std::vector<std::string> words;
    while (!text.empty() && words.size() < mostWords) {
        const std::string_view word = text.substr(0, text.find_first_of(marks));
        if (!word.empty()) words.emplace_back(word);
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return words;
}

bool hasLooseBracket(std::string_view name) {
    const auto differ = [name](char opening, char closing) {
        return std::ranges::count(name, opening) != std::ranges::count(name, closing);
    };
    return differ('(', ')') || differ('[', ']') || differ('{', '}');
}

bool mayBeSlipFor(std::string_view typed, std::string_view name) {
    constexpr std::size_t lettersForEachSlip = 3;
    const std::string plain = folded(name);
    return editsBetween(folded(typed), plain) <= plain.size() / lettersForEachSlip;
}

int widthOf(std::string_view name) {
    int width = 0;
    for (const unsigned char byte : name)
        if ((byte & 0xc0) != 0x80) width += byte >= 0xe3 ? 2 : 1; // Chinese and on are wide
    return width;
}

Directory::Directory(const std::vector<Node>& nodes) : nodes_(nodes) {
    byFoldedName_.reserve(nodes.size());
    for (int number = 0; const Node& node : nodes) {
        byFoldedName_.emplace(folded(node.name), number++);
        longestName_ = std::max({longestName_, node.name.size(), decomposed(node.name).size()});
    }
}

std::optional<int> Directory::exactly(std::string_view name) const {
    std::optional<int> inOtherForm;
    for (auto [entry, end] = byFoldedName_.equal_range(folded(name)); entry != end; ++entry) {
        const std::string& known = nodes_[entry->second].name;
        if (known == name) return entry->second;
        if (composed(known) == composed(name)) inOtherForm = entry->second;
    }
    return inOtherForm;
}

std::optional<int> Directory::find(std::string_view name) const {
    const std::string tidy = tidyName(name);
    if (tidy.empty()) return {};
    for (const std::string_view spelling : {std::string_view(tidy), withoutQuotes(tidy)}) {
        if (const auto node = exactly(spelling)) return node;
        const auto [first, end] = byFoldedName_.equal_range(folded(spelling));
        if (first != end && std::next(first) == end) return first->second;
    }
    return {};
}

int Directory::expect(std::string_view name, int line) const {
    if (const auto node = find(name)) return *node;
    refuseLine(line, whyUnknown(name));
}

std::string Directory::whyUnknown(std::string_view name) const {
    constexpr std::size_t compared = 24; // bytes, to be quick in the largest graph
    const std::string wanted = folded(name).substr(0, compared);
    const Node* nearest = nullptr;
    std::size_t fewest = wanted.size() / 2 + 1;
    for (const Node& node : nodes_) {
        const std::string other = folded(node.name).substr(0, compared);
        const std::size_t edits = other.starts_with(wanted) && other != wanted && wanted.size() > 2
                                      ? 1
                                      : editsBetween(wanted, other);
        if (edits >= fewest) continue;
        fewest = edits;
        nearest = &node;
    }
    const std::string fault = say("The graph has no node called %1.", quote(name));
    if (nearest) return say("%1 Did you mean %2?", fault, quote(nearest->name));
    const auto some = std::span(nodes_).first(std::min<std::size_t>(nodes_.size(), 5));
    return say("%1 Its nodes include %2.", fault,
               join(some, ", ", [](const Node& node) { return quote(node.name); }));
}

} // namespace statewalk::graph
