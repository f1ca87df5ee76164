#pragma once

#include "gui/board/board_view.h"
#include "gui/widgets/card.h"
#include "model/puzzle.h"

class QPlainTextEdit;

namespace statewalk::gui {

/// An editor for one state, with a board to rearrange and a text to type.
class StateEditor : public Card {
    Q_OBJECT
public:
    StateEditor(const QString& title, Clock& clock, QWidget* parent = nullptr);

    /// Shows a state. Pass false for `rewriteText` to leave alone text that is being typed.
    void showState(const Puzzle& puzzle, State state, bool rewriteText);
    [[nodiscard]] std::string text() const;

signals:
    void rearranged(statewalk::State state);
    void typed();

private:
    BoardView* board_;
    QPlainTextEdit* text_;
};

} // namespace statewalk::gui
