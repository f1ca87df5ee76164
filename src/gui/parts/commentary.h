#pragma once

#include "gui/widgets/notice.h"
#include "session/play_session.h"

#include <QCoreApplication>

namespace statewalk::gui {

/// The reason, with a button for each remedy.
Remark remarkOn(const Unsolvability& obstacle, const std::function<void(const PuzzlePtr&)>& mend);

/// Chooses what is most worth saying about the game as it stands.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)
public:
    explicit Commentary(PlaySession& session) : session_(session) {}

    [[nodiscard]] Remark remark() const;

private:
    [[nodiscard]] Remark onGame() const;
    [[nodiscard]] Remark onSolving() const;
    [[nodiscard]] Remark onFinish() const;
    [[nodiscard]] Remark onHint() const;
    [[nodiscard]] Remark onSolutionAhead() const;

    [[nodiscard]] QString cost(double amount) const;
    [[nodiscard]] QString best() const;
    /// A sentence to add, with its space before it, or nothing.
    [[nodiscard]] QString lowerBound() const;

    PlaySession& session_;
};

} // namespace statewalk::gui
