#include "gui/frame/main_window.h"

#include "files/read_file.h"
#include "files/translation.h"
#include "files/write_file.h"
#include "gui/edit/edit_dialog.h"
#include "gui/edit/map_dialog.h"
#include "gui/frame/help.h"
#include "gui/frame/picture_menus.h"
#include "gui/frame/preferences.h"
#include "gui/frame/presenter.h"
#include "gui/frame/puzzle_rail.h"
#include "gui/frame/recent_menus.h"
#include "gui/frame/setup_bar.h"
#include "gui/frame/transport_bar.h"
#include "gui/frame/view_stack.h"
#include "gui/look/flat_style.h"
#include "gui/search/search_view.h"
#include "gui/teach/lesson_panel.h"
#include "gui/teach/marking_dialog.h"
#include "gui/teach/worksheet_dialog.h"
#include "gui/terminal/terminal_view.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/flow_layout.h"
#include "gui/widgets/focus_ring.h"
#include "gui/widgets/tab_order.h"
#include "puzzles/catalog.h"
#include "session/problems.h"
#include "session/site.h"
#include "text/input_error.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLoggingCategory>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>

namespace statewalk::gui {
namespace {
Q_LOGGING_CATEGORY(startupLog, "statewalk.startup", QtWarningMsg) // the benchmark listens
} // namespace

MainWindow::MainWindow(Clock& clock, const PlayRecord& record, LastState& last)
    : clock_(clock), last_(last), session_(clock, record), search_(session_, clock), actions_(this),
      files_(session_, this) {
    connect(&last_, &LastState::restored, &session_, &PlaySession::recall);
    connect(&last_, &LastState::failed, &session_, &PlaySession::complain);
    last_.keep(session_);
    keepPreferences(actions_, clock_, session_);
    actions_.fillMenus(menuBar());
    views_ = new ViewStack(session_, search_, clock_, actions_);
    lesson_ = std::make_unique<LessonRun>(views_->context());
    presenter_ = std::make_unique<Presenter>(session_, *lesson_, actions_, this);
    pictures_ = std::make_unique<PictureMenus>(session_, actions_, this);
    recent_ = std::make_unique<RecentMenus>(last_.folder(), files_, actions_);
    layOut();
    connectActions();
    connectTeachingActions();
    FocusRing::follow(centralWidget());
    setAcceptDrops(true);

    const auto showTitle = [this] {
        const QString file = QFileInfo(files_.currentPath()).fileName();
        setWindowTitle(file.isEmpty() ? tr("Statewalk") : tr("%1 – Statewalk").arg(file));
    };
    connect(&files_, &GameFiles::currentPathChanged, this, showTitle);
    connect(&files_, &GameFiles::opened, this, [this] {
        if (!session_.reply().text.isEmpty()) views_->showView("play"); // where the reply is shown
    });
    connect(&files_, &GameFiles::saved, &last_, &LastState::stopGuardingDrawing);
    connect(recent_.get(), &RecentMenus::textChosen, this, &MainWindow::resumeText);
    connect(&session_, &PlaySession::changed, this, &MainWindow::refresh);
    showTitle();
    refresh();
}

MainWindow::~MainWindow() {
    delete centralWidget(); // while the game that its parts refer to is still there
}

void MainWindow::layOut() {
    menuBar()->setCornerWidget(views_->tabs());
    auto* rail = new PuzzleRail(session_);
    auto* setup = new SetupBar(session_, actions_);
    auto* panel = new LessonPanel(*lesson_);
    auto* middle = new QHBoxLayout;
    middle->addWidget(panel, 1);
    middle->addWidget(views_, 3);
    auto* column = new QVBoxLayout;
    column->addWidget(setup);
    column->addLayout(middle, 1);
    column->addLayout(makeBottomRow());
    setCentralWidget(new QWidget);
    auto* whole = new QHBoxLayout(centralWidget());
    whole->setContentsMargins(12, 10, 12, 12);
    whole->setSpacing(10);
    whole->addWidget(rail);
    whole->addLayout(column, 1);

    // A lesson chooses its own puzzles, and an audience needs the room.
    const auto makeRoom = [=, this] {
        const bool inLesson = lesson_->isOpen() || lesson_->opening();
        if (!inLesson) panel->hide(); // never both at once, which could widen the window
        for (QWidget* chooser : std::initializer_list<QWidget*>{rail, setup})
            chooser->setHidden(inLesson || actions_.present->isChecked());
        if (inLesson) panel->show();
        actions_.copyLesson->setEnabled(lesson_->isOpen());
    };
    connect(lesson_.get(), &LessonRun::changed, this, makeRoom);
    connect(actions_.present, &QAction::toggled, this, makeRoom);
    actions_.copyLesson->setEnabled(false);
    panel->hide();
    views_->showView("play");
}

QLayout* MainWindow::makeBottomRow() {
    solveButton_ = makeButton(actions_.solve);
    auto* gameButtons = new QWidget;
    auto* row = new QHBoxLayout(gameButtons);
    row->setContentsMargins(0, 0, 14, 0);
    row->addWidget(makeButton(actions_.restart));
    row->addWidget(makeButton(actions_.hint));
    row->addWidget(solveButton_);
    auto* transport = new TransportBar(actions_);
    transport->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QPushButton* stopPresenting = makeButton(actions_.present, Caption::Hidden);
    stopPresenting->hide();

    connect(actions_.present, &QAction::toggled, stopPresenting, &QWidget::setVisible);
    connect(views_, &ViewStack::playableChanged, this, [=, this](Playable* playable) {
        transport->setPlayable(playable);
        presenter_->setPlayable(playable);
        gameButtons->setVisible(playable == &session_.timeline());
    });
    auto* bottom = new FlowLayout;
    bottom->addWidget(gameButtons);
    bottom->addWidget(transport);
    bottom->addWidget(stopPresenting);
    return bottom;
}

void MainWindow::connectActions() {
    const auto on = [](QAction* action, auto* receiver, auto slot) {
        connect(action, &QAction::triggered, receiver, slot);
    };
    on(actions_.open, &files_, &GameFiles::askAndOpen);
    on(actions_.materials, this, [this] { files_.askAndOpenIn(site().materials); });
    on(actions_.exampleFiles, this, [this] { files_.askAndOpenIn(installedFolder("examples")); });
    on(actions_.save, &files_, &GameFiles::save);
    on(actions_.saveAs, &files_, &GameFiles::askAndSave);
    on(actions_.exportMap, &files_, &GameFiles::askAndExportMap);
    on(actions_.quit, this, &QWidget::close);
    on(actions_.undo, &session_, &PlaySession::undo);
    on(actions_.redo, &session_, &PlaySession::redo);
    on(actions_.copy, this, &MainWindow::copy);
    on(actions_.paste, this, &MainWindow::paste);
    on(actions_.edit, this, &MainWindow::edit);
    on(actions_.restart, &session_, &PlaySession::restart);
    on(actions_.hint, this, [this] {
        showBoard();
        session_.askForHint();
    });
    on(actions_.solve, this, &MainWindow::solve);
    on(actions_.terminal, this, [this](bool shown) {
        if (shown) views_->showView("play");
    });
    on(actions_.fillWindow, this, [this] { views_->showView("play"); });
    on(actions_.keys, this, [this] { Help::showKeys(this); });
    on(actions_.guide, this, [] { Help::showGuide(); });
    on(actions_.about, this, [this] { Help::showAbout(this); });
}

void MainWindow::connectTeachingActions() {
    const auto on = [this](QAction* action, auto slot) {
        connect(action, &QAction::triggered, this, std::move(slot));
    };
    const auto run = [](QDialog* dialog) {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    };
    const PathTaker openLesson = std::bind_front(&LessonRun::open, lesson_.get());
    connect(actions_.lessons, &QActionGroup::triggered, this,
            [=](const QAction* chosen) { openLesson(chosen->data().toString()); });
    connect(&files_, &GameFiles::lessonFound, this, [=, this](const QString& path) {
        site().solve ? openLesson(path)
                     : showWarning(this, tr("Your teacher has turned lessons off."));
    });
    connect(lesson_.get(), &LessonRun::failed, this,
            [this](const QString& why) { showWarning(this, why); });
    on(actions_.openLesson,
       [=, this] { askForFileToOpen(this, {}, tr("Lessons (*.txt)"), openLesson); });
    on(actions_.copyLesson, [this] {
        askForFileToSave(this, QFileInfo(lesson_->path()).fileName(), tr("Lessons (*.txt)"),
                         [from = lesson_->path()](const QString& to) {
                             writeFile(to, QByteArray::fromStdString(readFile(from)));
                         });
    });
    on(actions_.quiz, [this] {
        views_->showView("search");
        findChild<SearchView*>()->startQuiz();
    });
    on(actions_.worksheet, [=, this] { run(new WorksheetDialog(session_.puzzle(), this)); });
    on(actions_.mark, [=, this] { run(new MarkingDialog(this)); });
}

void MainWindow::refresh() {
    const Timeline& timeline = session_.timeline();
    const bool wayAhead =
        !session_.puzzle()->isGoal(session_.state()) && !session_.distance().hopeless;
    actions_.exportMap->setEnabled(findKind(session_.puzzle()->kindName()).map.has_value());
    actions_.undo->setEnabled(session_.canUndo());
    actions_.redo->setEnabled(session_.canRedo());
    actions_.hint->setEnabled(wayAhead && site().hint);
    actions_.solve->setEnabled(wayAhead && site().solve && !session_.improvingSolution());
    FlatStyle::setPrimary(solveButton_, timeline.position() == timeline.length());
}

void MainWindow::showBoard() {
    if (!solveButton_->isVisible()) views_->showView("play");
}

void MainWindow::solve() {
    showBoard();
    // The first screen is simple. The terminal comes when there is a solution for it to draw,
    // unless it has been shown or hidden on purpose.
    if (!terminalWasChosen() && !lesson_->isOpen()) actions_.terminal->setChecked(true);
    session_.solve();
}

void MainWindow::copy() {
    for (const TerminalView* terminal : findChildren<TerminalView*>())
        if (terminal->isVisible() && !terminal->selectedText().isEmpty()) return terminal->copy();
    QApplication::clipboard()->setText(toQt(session_.puzzle()->writeState(session_.state())));
}

void MainWindow::paste() {
    try {
        const std::string text = QApplication::clipboard()->text().toStdString();
        const PuzzlePtr pasted = withStartText(*session_.puzzle(), text);
        session_.open(pasted);
        session_.sayWhatWasUnderstood();
        if (pasted->setup().source.empty()) return;
        last_.keepDraft(pasted); // like a drawing, a pasted map may be in no file
        last_.endDraft(LastState::Draft::Accepted);
    } catch (const InputError& error) {
        views_->showView("play");
        session_.complain(tr("Nothing was pasted. %1").arg(error.what()));
    }
}

void MainWindow::edit() {
    session_.timeline().pause();
    if (findKind(session_.puzzle()->kindName()).map) {
        editMap();
        return;
    }
    auto* dialog = new EditDialog(session_.puzzle(), clock_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (dialog->puzzle()->setup() != session_.puzzle()->setup())
            session_.open(dialog->puzzle());
    });
    dialog->open();
}

MapDialog* MainWindow::editMap() {
    auto* dialog = new MapDialog(session_.puzzle(), clock_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &MapDialog::drawingChanged, &last_, &LastState::keepDraft);
    connect(&last_, &LastState::failed, dialog, &MapDialog::warn);
    connect(dialog, &MapDialog::textChanged, &last_,
            [this, kind = session_.puzzle()->kindName()](const QString& text) {
                last_.keepDraftText(kind, text);
            });
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        const bool changed =
            result == QDialog::Accepted && dialog->puzzle()->setup() != session_.puzzle()->setup();
        last_.endDraft(changed ? LastState::Draft::Accepted : LastState::Draft::Discarded);
        if (!changed) return;
        session_.open(dialog->puzzle());
        session_.sayWhatWasUnderstood();
    });
    dialog->open();
    return dialog;
}

void MainWindow::resumeText(const WorkFile& file) {
    try {
        const std::string text = readFile(file.path);
        session_.switchTo(findKind(file.kind));
        editMap()->resumeText(toQt(text));
    } catch (const InputError& error) {
        showWarning(this, error.what());
    }
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::Paint && !std::exchange(painted_, true))
        QTimer::singleShot(0, this, [] { qCDebug(startupLog) << "first frame"; });
    // Space plays, except on a button or list that Tab has reached: there it must press.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        (qobject_cast<QAbstractButton*>(focusWidget()) ||
         qobject_cast<QComboBox*>(focusWidget()))) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return moveFocusIn(*this, next);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        actions_.present->setChecked(false);
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    last_.flush();
    if (const QString why = last_.whyDrawingIsNotKept(); !why.isEmpty()) {
        const auto quitAnyway = [this] {
            last_.stopGuardingDrawing();
            close();
        };
        askToChoose(this, tr("Your drawing will be lost if you quit now. %1").arg(why),
                    {{tr("Save it somewhere else..."), [this] { files_.askAndSave(); }},
                     {tr("Quit anyway"), quitAnyway}},
                    tr("Cancel"));
        return event->ignore();
    }
    actions_.present->setChecked(false); // or the next start would fill the screen
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.first().isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_.open(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace statewalk::gui
