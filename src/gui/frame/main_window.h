#pragma once

#include "gui/frame/game_files.h"
#include "gui/view/actions.h"
#include "session/last_state.h"
#include "session/search_run.h"

#include <QMainWindow>

class QPushButton;

namespace statewalk::gui {

class LessonRun;
class MapDialog;
class PictureMenus;
class Presenter;
class RecentMenus;
class ViewStack;

/// Puts the parts together, and joins the commands to the game.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow(Clock& clock, const PlayRecord& record, LastState& last);
    ~MainWindow() override;

    PlaySession& session() { return session_; }
    SearchRun& search() { return search_; }
    GameFiles& files() { return files_; }
    LessonRun& lesson() { return *lesson_; }

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    QLayout* makeBottomRow();
    void connectActions();
    void connectTeachingActions();
    void refresh();
    void showBoard();
    void solve();
    void copy();
    void paste();
    void edit();
    MapDialog* editMap();
    void resumeText(const WorkFile& file);

    Clock& clock_;
    LastState& last_;
    PlaySession session_;
    SearchRun search_;
    Actions actions_;
    GameFiles files_;
    ViewStack* views_ = nullptr;
    std::unique_ptr<LessonRun> lesson_;
    std::unique_ptr<Presenter> presenter_;
    std::unique_ptr<PictureMenus> pictures_;
    std::unique_ptr<RecentMenus> recent_;
    QPushButton* solveButton_ = nullptr;
    bool painted_ = false;
};

} // namespace statewalk::gui
