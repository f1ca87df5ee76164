#pragma once

#include "gui/game/game.h"

#include <QWidget>

class QBoxLayout;

namespace statewalk::gui {

struct Actions;
class TerminalPane;

/// The board, with the goal, the moves and the terminal beside it.
class PlayView : public QWidget {
    Q_OBJECT
public:
    PlayView(Game& game, Clock& clock, const Actions& actions, QWidget* parent = nullptr);

private:
    void arrange();

    const Actions& actions_;
    QWidget* board_;
    TerminalPane* terminal_;
    QWidget* boardSide_;
    QWidget* cards_;
    QBoxLayout* columns_;
    QBoxLayout* cardLayout_;
};

} // namespace statewalk::gui
