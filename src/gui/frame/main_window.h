#pragma once

#include "files/site_settings.h"
#include "gui/frame/game_files.h"
#include "gui/view/actions.h"
#include "gui/view/view.h"
#include "session/last_state.h"
#include "session/search_run.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

namespace statewalk::gui {

class EditCommands;
class EditorFrame;
class LessonFrame;
class LessonRun;
class PictureMenus;
class Presenter;
class RecentMenus;

/// The main window. It puts the parts together, and connects the commands to the play session.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow(Clock& clock, const PlayRecord& record, LastState& last,
               const SiteSettings& site = {});
    ~MainWindow() override;

    PlaySession& session() { return session_; }
    SearchRun& search() { return search_; }
    GameFiles& files() { return files_; }
    SidePanels& panels() { return panels_; }
    LessonRun& lesson() { return *lesson_; }
    EditorFrame& editor() { return *editor_; }

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void attachEditor();
    void attachPanels();
    void makeRoom();
    void attachBottomRow();
    void showTitle();
    /// Stops all that the user may be waiting for. Returns false if there was nothing.
    bool stopWork(QKeyEvent& escape);

    std::unique_ptr<Ui::MainWindow> ui_;
    LastState& last_;
    PlaySession session_;
    SearchRun search_;
    Actions actions_;
    SidePanels panels_;
    ViewContext context_;
    GameFiles files_;
    std::unique_ptr<EditorFrame> editor_;
    std::unique_ptr<LessonRun> lesson_;
    std::unique_ptr<LessonFrame> lessonFrame_;
    std::unique_ptr<Presenter> presenter_;
    std::unique_ptr<PictureMenus> pictures_;
    std::unique_ptr<RecentMenus> recent_;
    std::unique_ptr<EditCommands> editing_;
    bool painted_ = false;
    bool guardingText_ = true; ///< false once the user has agreed to lose the editor's text
};

} // namespace statewalk::gui
