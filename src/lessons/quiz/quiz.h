#pragma once

#include "search/trace/trace.h"

namespace statewalk {

/// Asks which node a recorded search takes next, wherever it has a choice, and keeps the score.
class Quiz {
public:
    static constexpr int mostQuestions = 10;

    struct Reply {
        bool right = false;
        std::string reason;
    };

    /// Begins at the first choice from `cursor` on or, if there is none, at the very first.
    Quiz(std::shared_ptr<const Trace> trace, int cursor);

    [[nodiscard]] bool over() const { return !cursor_; }
    [[nodiscard]] int answered() const { return answered_; }
    [[nodiscard]] int score() const { return score_; }

    /// The rule by which answers are judged.
    [[nodiscard]] std::string rule() const;

    // Only until it is over

    /// Where the search stands, just before its choice.
    [[nodiscard]] int cursor() const { return cursor_.value_or(trace_->length()); }
    /// The frontier, oldest first, so that the order gives nothing away.
    [[nodiscard]] std::vector<int> candidates() const;
    /// Each answer moves on to the next question.
    Reply pick(int node);
    Reply giveF(double f);

private:
    [[nodiscard]] std::optional<int> choiceFrom(int cursor) const;
    [[nodiscard]] int taken() const { return trace_->at(cursor() + 1).node; }
    [[nodiscard]] bool tiesOnPriority(int node) const;
    [[nodiscard]] bool allows(int node) const;
    [[nodiscard]] std::string whyNot(int node) const;
    Reply count(Reply reply);

    std::shared_ptr<const Trace> trace_;
    std::optional<int> cursor_;
    int answered_ = 0;
    int score_ = 0;
};

} // namespace statewalk
