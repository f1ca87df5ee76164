#pragma once

#include "puzzles/graph/network.h"

#include <string_view>
#include <unordered_map>

namespace statewalk::graph {

/// Decoded text as a node's name: on one line, and with a visible sign, such as ␛, for each
/// control character. So no name can command a terminal.
std::string tidyName(std::string_view text);

/// Tidies a name, and throws InputError if it is empty or too long.
std::string readName(std::string_view text, int line);

/// Unicode can write é as one character or as two, which look the same. This gives the one.
std::string composed(std::string_view name);

/// The words of a text, without the marks that part them. It stops after many thousands.
std::vector<std::string> wordsOf(std::string_view text,
                                 std::string_view marks = " \t,;:=-<>()[]\"");

/// Whether it has more opening brackets than closing ones, or fewer.
bool hasLooseBracket(std::string_view name);

/// About how many letters wide a name looks.
int widthOf(std::string_view name);

/// Finds nodes by what people call them. The nodes must outlive it.
class Directory {
public:
    explicit Directory(const std::vector<Node>& nodes);

    /// In either form of its accents, but the form that is given comes first.
    [[nodiscard]] std::optional<int> exactly(std::string_view name) const;
    /// Also in any letter case, spacing or quotes, as long as only one node fits.
    [[nodiscard]] std::optional<int> find(std::string_view name) const;
    /// Throws InputError, which suggests the nearest name.
    [[nodiscard]] int expect(std::string_view name, int line = 0) const;
    [[nodiscard]] std::string whyUnknown(std::string_view name) const;
    /// In bytes.
    [[nodiscard]] std::size_t longestName() const { return longestName_; }

private:
    const std::vector<Node>& nodes_;
    std::unordered_multimap<std::string, int> byFoldedName_;
    std::size_t longestName_ = 0;
};

} // namespace statewalk::graph
