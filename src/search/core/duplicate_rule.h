#pragma once

#include "search/core/code_line.h"
#include "search/core/rules.h"

namespace statewalk {

/// When a successor is added to the frontier although its state has been reached before.
enum class Revisit {
    Always,
    OffOwnPath, ///< unless the state is on the successor's own path
    Never,
    UntilExpanded,       ///< while the old entry is waiting, which it replaces
    IfCheaper,           ///< if its path is cheaper; it replaces the old entry
    IfCheaperAndWaiting, ///< the same, but an expanded state is final
    AgainIfCheaper       ///< if its path is cheaper; the old entry stays
};

/// All that a search does about duplicates, which several switches decide together.
struct DuplicateRule {
    Revisit revisit = Revisit::Always;
    bool dropsExpanded = false; ///< a node whose state has been expanded is dropped on leaving

    /// The rule of an algorithm whose own is `usual`, under the rules in force.
    static DuplicateRule of(Revisit usual, const SearchRules& inForce);

    /// The rule in a sentence or two.
    [[nodiscard]] std::string describe() const;
    /// The lines of pseudo-code that deal with one successor.
    [[nodiscard]] std::vector<CodeLine> pseudoCode(int indent) const;

    friend bool operator==(const DuplicateRule&, const DuplicateRule&) = default;
};

} // namespace statewalk
