#pragma once

#include "gui/view/view.h"

class QBoxLayout;

namespace statewalk::gui {

class Notice;
class TerminalPane;

/// The Play view: the board, with the goal, the moves and the terminal beside it.
class PlayView : public View {
    Q_OBJECT
public:
    explicit PlayView(const ViewContext& context);

    Playable* playable() override { return &session_.timeline(); }
    QWidget* controls() override;
    QWidgetList pictures() const override;
    QString selectedText() const override;

protected:
    void activeChanged() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();

    PlaySession& session_;
    const Actions& actions_;
    /// Shows the messages while the board's side of the view is hidden.
    Notice* noticeOverTerminal_;
    QWidget* board_;
    TerminalPane* terminal_;
    QWidget* boardSide_;
    QWidget* cards_;
    QBoxLayout* columns_;
    QBoxLayout* cardLayout_;
};

} // namespace statewalk::gui
