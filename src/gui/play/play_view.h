#pragma once

#include "gui/game/game.h"

#include <QWidget>

class QBoxLayout;

namespace statewalk::gui {

struct Actions;
class Notice;
class TerminalPane;

/// The board, with the goal, the moves and the terminal beside it.
class PlayView : public QWidget {
    Q_OBJECT
public:
    PlayView(Game& game, Clock& clock, const Actions& actions, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();

    Game& game_;
    const Actions& actions_;
    Notice* noticeOverTerminal_; ///< stands in while the board's side is hidden
    QWidget* board_;
    TerminalPane* terminal_;
    QWidget* boardSide_;
    QWidget* cards_;
    QBoxLayout* columns_;
    QBoxLayout* cardLayout_;
};

} // namespace statewalk::gui
