#include "gui/frame/commands.h"

#include "files/read_file.h"
#include "files/translation.h"
#include "files/write_file.h"
#include "gui/board/board_view.h"
#include "gui/frame/game_files.h"
#include "gui/frame/preferences.h"
#include "gui/frame/view_stack.h"
#include "gui/search/search_view.h"
#include "gui/teach/lesson_run.h"
#include "gui/teach/marking_dialog.h"
#include "gui/teach/worksheet_dialog.h"
#include "gui/widgets/file_dialogs.h"
#include "puzzles/catalog.h"

#include <QActionGroup>
#include <QFileInfo>

namespace statewalk::gui {

namespace {

void onTrigger(QAction* action, auto* receiver, auto slot) {
    QObject::connect(action, &QAction::triggered, receiver, std::move(slot));
}

void openAndForget(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

void Commands::connectFiles(const ViewContext& context, GameFiles& files, const QString& materials,
                            QWidget* window) {
    const Actions& actions = context.actions;
    const auto offerFolder = [&](QAction* action, const QString& folder) {
        action->setVisible(!folder.isEmpty());
        onTrigger(action, window, [&files, folder] { files.askAndOpenIn(folder); });
    };
    offerFolder(actions.materials, materials);
    offerFolder(actions.exampleFiles, installedFolder("examples"));
    onTrigger(actions.open, &files, &GameFiles::askAndOpen);
    onTrigger(actions.save, &files, &GameFiles::save);
    onTrigger(actions.saveAs, &files, &GameFiles::askAndSave);
    onTrigger(actions.exportMap, &files, &GameFiles::askAndExportMap);
    QObject::connect(&files, &GameFiles::opened, window, [&context] {
        if (!context.session.reply().text.isEmpty()) context.showView("play"); // it shows the reply
    });
}

void Commands::connectPlay(const ViewContext& context, ViewStack& views, const LessonRun& lesson,
                           QWidget* window) {
    const Actions& actions = context.actions;
    PlaySession& session = context.session;
    const auto showBoard = [&] {
        if (views.current().playable() != &session.timeline()) views.showView("play");
    };
    onTrigger(actions.undo, &session, &PlaySession::undo);
    onTrigger(actions.redo, &session, &PlaySession::redo);
    onTrigger(actions.restart, &session, &PlaySession::restart);
    onTrigger(actions.hint, window, [&session, showBoard] {
        showBoard();
        session.askForHint();
    });
    onTrigger(actions.solve, window, [&, showBoard] {
        showBoard();
        // The first screen is simple. The terminal comes when there is a solution for it to draw,
        // unless it has been shown or hidden on purpose.
        if (!SidePanels::wasChosen(terminalPanel) && !lesson.isOpen() &&
            !actions.present->isChecked() && !actions.prologEditor->isChecked())
            actions.terminal->setChecked(true);
        for (BoardView* board : views.findChildren<BoardView*>())
            board->deselect();
        session.solve();
    });
    onTrigger(actions.terminal, window, [&views](bool shown) {
        if (shown) views.showView("play");
    });
    onTrigger(actions.fillWindow, window, [&views] { views.showView("play"); });

    const auto enable = [&] {
        const PuzzleKind& kind = findKind(session.puzzle()->kindName());
        actions.exportMap->setEnabled(kind.map && !kind.writtenInProlog);
        actions.undo->setEnabled(session.canUndo());
        actions.redo->setEnabled(session.canRedo());
        actions.hint->setEnabled(session.canHint());
        actions.solve->setEnabled(session.canSolve());
    };
    QObject::connect(&session, &PlaySession::changed, window, enable);
    enable();
}

void Commands::connectTeaching(const ViewContext& context, ViewStack& views, LessonRun& lesson,
                               const GameFiles& files, QWidget* window) {
    const Actions& actions = context.actions;
    const PathTaker openLesson = [&lesson](const QString& path) { lesson.open(path); };
    QObject::connect(actions.lessons, &QActionGroup::triggered, window,
                     [=](const QAction* chosen) { openLesson(chosen->data().toString()); });
    QObject::connect(&files, &GameFiles::lessonFound, window, [=, &context](const QString& path) {
        if (context.session.permissions().solve)
            openLesson(path);
        else
            showWarning(window, tr("Your teacher has turned lessons off."));
    });
    QObject::connect(&lesson, &LessonRun::failed, window,
                     [=](const QString& why) { showWarning(window, why); });
    QObject::connect(&lesson, &LessonRun::changed, window,
                     [&] { actions.copyLesson->setEnabled(lesson.isOpen()); });
    onTrigger(actions.openLesson, window,
              [=] { askForFileToOpen(window, {}, tr("Lessons (*.txt)"), openLesson); });
    onTrigger(actions.copyLesson, window, [window, &lesson] {
        askForFileToSave(window, QFileInfo(lesson.path()).fileName(), tr("Lessons (*.txt)"),
                         [from = lesson.path()](const QString& to) {
                             writeFile(to, QByteArray::fromStdString(readFile(from)));
                         });
    });
    onTrigger(actions.quiz, window, [&views] {
        views.showView("search");
        dynamic_cast<SearchView&>(views.current()).startQuiz();
    });
    onTrigger(actions.worksheet, window, [window, &context] {
        openAndForget(new WorksheetDialog(context.session, context.search, window));
    });
    onTrigger(actions.mark, window, [window] { openAndForget(new MarkingDialog(window)); });
}

} // namespace statewalk::gui
