#pragma once

#include "gui/board/board_view.h"
#include "gui/widgets/card.h"
#include "model/puzzle.h"

class QPlainTextEdit;

namespace statewalk::gui {

/// One state, as a board to rearrange and as text to type.
class StateEditor : public Card {
    Q_OBJECT
public:
    StateEditor(const QString& title, Clock& clock, QWidget* parent = nullptr);

    /// Text that is being typed is left as it is.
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
