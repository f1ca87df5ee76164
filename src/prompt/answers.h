#pragma once

#include "text/terms.h"

#include <functional>

namespace statewalk::prompt {

using Arguments = std::vector<std::string>;

/// Gives a value for every argument of a call each time it is asked, until it runs out.
using Facts = std::function<std::optional<Arguments>()>;

/// The facts that might match a call. It may rewrite arguments in the notation that its facts
/// use. Throws InputError where too little is known.
using Relation = Facts (*)(Arguments& arguments);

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

    /// Without any, the only answers are "true" and "false".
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
