#pragma once

#include "puzzles/graph/formats/listed_edges.h"

namespace statewalk::graph {

struct Fact {
    int line = 0;
    std::string relation;
    std::vector<EdgeEnd> arguments; ///< as text, without quotes or the spaces outside them
    /// It holds _, a list's tail or the same variable twice, as the base clause of a rule does.
    /// A variable that stands once may be a name, such as Arad.
    bool general = false;
};

bool opensClause(std::string_view line);

/// Takes facts off the front of a text, and passes over directives and rules. The text must
/// outlive it. It throws InputError.
class FactReader {
public:
    explicit FactReader(std::string_view text) : rest_(text) {}

    /// Takes the first line if it is no clause, and tells the builder.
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
    bool atMargin_ = true; ///< nothing, not even a space, stands before this on its line
    int rules_ = 0;
};

} // namespace statewalk::graph
