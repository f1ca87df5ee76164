#pragma once

#include "gui/widgets/notice.h"
#include "model/idea.h"
#include "session/play_session.h"

#include <QCoreApplication>

namespace statewalk::gui {

/// A remark that says why a problem has no solution, with a button for each suggested fix.
Remark remarkOn(const Unsolvability& obstacle, const std::function<void(const PuzzlePtr&)>& mend);

/// Chooses the most useful message about the current state of the play session.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)
public:
    /// `idea` is the one that is drawn on the board, if any.
    explicit Commentary(PlaySession& session, std::optional<Idea> idea = {})
        : session_(session), idea_(std::move(idea)) {}

    [[nodiscard]] Remark remark() const;

private:
    [[nodiscard]] Remark onGame() const;
    [[nodiscard]] Remark onObstacle(const Unsolvability& obstacle) const;
    [[nodiscard]] Remark onDeadEnd() const;
    [[nodiscard]] Remark onSolving() const;
    [[nodiscard]] Remark onFinish() const;
    [[nodiscard]] Remark onHint() const;
    [[nodiscard]] Remark onSolutionAhead() const;

    [[nodiscard]] QString cost(double amount) const;
    [[nodiscard]] QString explain(const Idea& idea) const;
    [[nodiscard]] QString compareWithBest(double spent) const;
    /// A sentence about the lower bound, with a leading space. It may be empty.
    [[nodiscard]] QString lowerBound() const;

    PlaySession& session_;
    std::optional<Idea> idea_;
};

} // namespace statewalk::gui
