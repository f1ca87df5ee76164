#pragma once

#include "search/trace/trace.h"

namespace statewalk {

/// A quiz on a recorded search. Wherever the search has a choice, it asks which node leaves the
/// frontier next, and it keeps the score.
class Quiz {
public:
    static constexpr int mostQuestions = 10;

    /// The verdict on one answer, with an explanation for the pupil.
    struct Reply {
        bool right = false;
        std::string reason;
    };

    /// Starts at the search's first choice at or after `cursor`, a position in the trace. If there
    /// is none, it starts at the first choice of the whole search.
    Quiz(std::shared_ptr<const Trace> trace, int cursor);

    [[nodiscard]] bool over() const { return !cursor_; }
    [[nodiscard]] int answered() const { return answered_; }
    [[nodiscard]] int score() const { return score_; }

    /// How the algorithm chooses its next node, in words. Answers are judged by this rule.
    [[nodiscard]] std::string rule() const;

    // The current question. Use these only while the quiz is not over().

    /// The position in the trace just before the choice that is asked about.
    [[nodiscard]] int cursor() const { return cursor_.value_or(trace_->length()); }
    /// The nodes on the frontier, oldest first, so that their order does not give the answer away.
    [[nodiscard]] std::vector<int> candidates() const;
    /// Answers with the node that goes next, and moves on to the next question.
    Reply pick(int node);
    /// Answers with the f of the node that goes next, and moves on to the next question.
    Reply giveF(double f);

private:
    [[nodiscard]] std::optional<int> choiceFrom(int cursor) const;
    [[nodiscard]] int taken() const { return trace_->at(cursor() + 1).node; }
    [[nodiscard]] bool tiesCount() const;
    [[nodiscard]] std::string whyItLosesTheTie(int node) const;
    [[nodiscard]] bool tiesOnPriority(int node) const;
    [[nodiscard]] bool allows(int node) const;
    [[nodiscard]] std::string whyNot(int node) const;
    Reply count(Reply reply);

    std::shared_ptr<const Trace> trace_;
    std::optional<int> cursor_; ///< empty once the quiz is over
    int answered_ = 0;
    int score_ = 0;
};

} // namespace statewalk
