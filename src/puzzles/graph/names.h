#pragma once

#include "puzzles/graph/network.h"
#include "text/unicode_forms.h"

#include <string_view>
#include <unordered_map>

namespace statewalk::graph {

/// Turns decoded text into a node's name on one line. Each control character becomes a visible
/// sign, such as ␛, so a name cannot send commands to a terminal.
std::string tidyName(std::string_view text);

/// Tidies a name, and throws InputError if it is empty or too long.
std::string readName(std::string_view text, int line);

/// Splits a text into words at the characters in `marks`. It stops after many thousands of words.
std::vector<std::string> wordsOf(std::string_view text,
                                 std::string_view marks = " \t,;:=-<>()[]\"");

/// Whether a name has different numbers of opening and closing brackets.
bool hasLooseBracket(std::string_view name);

/// Whether `typed` is so like `name` that it may be a misspelling of it.
bool mayBeSlipFor(std::string_view typed, std::string_view name);

/// The approximate width of a name, in letters.
int widthOf(std::string_view name);

/// Finds nodes by name. The nodes must outlive the directory.
class Directory {
public:
    explicit Directory(const std::vector<Node>& nodes);

    /// Finds the node with exactly this name. If there is none, it tries the other Unicode form of
    /// the accents.
    [[nodiscard]] std::optional<int> exactly(std::string_view name) const;
    /// Finds a node, ignoring letter case, spacing and quotes, as long as only one node matches.
    [[nodiscard]] std::optional<int> find(std::string_view name) const;
    /// Finds a node, or throws an InputError that suggests the nearest name.
    [[nodiscard]] int expect(std::string_view name, int line = 0) const;
    [[nodiscard]] std::string whyUnknown(std::string_view name) const;
    /// The length of the longest name, in bytes.
    [[nodiscard]] std::size_t longestName() const { return longestName_; }

private:
    const std::vector<Node>& nodes_;
    std::unordered_multimap<std::string, int> byFoldedName_;
    std::size_t longestName_ = 0;
};

} // namespace statewalk::graph
