#pragma once

#include "puzzles/graph/formats/listed_edges.h"

namespace statewalk::graph {

/// A Prolog fact, such as edge(a, b, 3).
struct Fact {
    int line = 0;
    std::string relation;
    std::vector<EdgeEnd> arguments; ///< as text, without quotes or the spaces outside them
    /// Whether the fact looks like the base clause of a rule: it holds _, a list's tail or the same
    /// variable twice. A variable that appears once may be a name, such as Arad.
    bool general = false;
};

bool opensClause(std::string_view line);

/// Reads Prolog facts from a text one by one, and skips directives and rules. The text must outlive
/// the reader. It throws InputError.
class FactReader {
public:
    explicit FactReader(std::string_view text) : rest_(text) {}

    /// Skips the first line if it is not a clause, and gives it to the builder as a title.
    void skipTitle(Builder& builder);
    std::optional<Fact> next();
    [[nodiscard]] int rulesPassed() const { return rules_; }

private:
    enum class Where { BetweenClauses, InClause };

    std::string_view pass(std::size_t bytes);
    void skipBlanks(Where where = Where::InClause);
    [[nodiscard]] bool atQuote() const;
    void skipBody(int firstLine);
    std::string_view takeToken();
    void takeHead(Fact& fact);
    void takeArguments(Fact& fact);
    std::string takeQuoted();
    std::string takeEscape();

    std::string_view rest_;
    int line_ = 1;
    bool atMargin_ = true; ///< the reader is at the very start of a line
    int rules_ = 0;
};

} // namespace statewalk::graph
