#pragma once

#include "gui/terminal/terminal_pages.h"

#include <QButtonGroup>

class QLabel;
class QMenu;
class QStackedLayout;

namespace statewalk::gui {

struct Actions;

/// The pane that holds the terminal's two pages, and the controls for their speed and colours.
class TerminalPane : public QWidget {
    Q_OBJECT
public:
    TerminalPane(PlaySession& session, Clock& clock, const Actions& actions,
                 QWidget* parent = nullptr);

    /// Turns the pane on or off. Only an active pane draws moves or runs its prompt.
    void setActive(bool active);
    void takeKeyboard();
    /// Opens the terminal at its prompt, unless the teacher has turned Solve off.
    void showPrompt();
    [[nodiscard]] QString selectedText() const;

signals:
    void keyboardReleased();

private:
    QWidget* makeTab(const QString& title, int page);
    void addSpeeds(QMenu& menu);
    void addColours(QMenu& menu);
    void writeCaption();
    void showPage(int page);

    PlaySession& session_;
    QAction* terminal_;
    QAction* fillWindow_;
    std::array<WiredTerminal*, 2> pages_;
    QStackedLayout* stack_;
    QLabel* caption_;
    bool active_ = false;
    QButtonGroup tabs_;
};

} // namespace statewalk::gui
