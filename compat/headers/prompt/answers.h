#pragma once

#include "model/prompt_goal.h"
#include "text/terms.h"

namespace statewalk::prompt {

/// One call in a query: a relation and its arguments.
struct RelationCall {
    Relation relation = nullptr;
    Arguments arguments;
};

/// Finds a query's answers one at a time, by backtracking over its calls as Prolog would.
class Answers {
public:
    explicit Answers(std::vector<RelationCall> calls);

    /// "Move = move(1,2),\nS = [[2],[1],[]]", or nothing after the last. Throws InputError.
    std::optional<std::string> next();

    /// Whether the query has variables. If it has none, the only answers are "true" and "false".
    [[nodiscard]] bool hasVariables() const { return !variables_.empty(); }

private:
    /// A call that is under way, and what was known before it.
    struct Attempt {
        Arguments patterns;
        Facts facts;
        Bindings known;
    };

    void attemptNextCall(const Bindings& known);

    std::vector<RelationCall> calls_;
    std::vector<std::string> variables_;
    std::vector<Attempt> attempts_;
    bool started_ = false;
};

} // namespace statewalk::prompt
