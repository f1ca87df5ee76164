#pragma once

#include "gui/frame/actions.h"
#include "gui/frame/game_files.h"

#include <QMainWindow>

class QPushButton;

namespace statewalk::gui {

/// Puts the parts together, and joins the commands to the game.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow(Clock& clock, const Round& round);
    ~MainWindow() override;

    Game& game() { return game_; }
    GameFiles& files() { return files_; }

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void connectActions();
    void restorePreferences();
    void refresh();
    void solve();
    void copy();
    void paste();
    void edit();

    Clock& clock_;
    Game game_;
    Actions actions_;
    GameFiles files_;
    QPushButton* solveButton_ = nullptr;
    bool painted_ = false;
};

} // namespace statewalk::gui
