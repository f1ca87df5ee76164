#include "gui/frame/main_window.h"

#include "gui/frame/commands.h"
#include "gui/frame/edit_commands.h"
#include "gui/frame/form_actions.h"
#include "gui/frame/help.h"
#include "gui/frame/lesson_frame.h"
#include "gui/frame/picture_menus.h"
#include "gui/frame/preferences.h"
#include "gui/frame/presenter.h"
#include "gui/frame/recent_menus.h"
#include "gui/look/flat_style.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/flow_layout.h"
#include "gui/widgets/focus_ring.h"
#include "gui/widgets/tab_order.h"
#include "ui_main_window.h"

#include "gui/frame/editor_frame.h"
#include "gui/rules/prolog_text.h"
#include "session/problems.h"
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLoggingCategory>
#include <QMimeData>

namespace statewalk::gui {

namespace {

Q_LOGGING_CATEGORY(startupLog, "statewalk.startup", QtWarningMsg) // the benchmark listens

std::unique_ptr<Ui::MainWindow> makeMainForm(QMainWindow* window) {
    auto form = std::make_unique<Ui::MainWindow>();
    form->setupUi(window);
    return form;
}

/// A lesson's panel beside Search or Compare could widen the window, even if only for a moment.
void leaveWideView(const Ui::MainWindow& form) {
    form.views->showView("play");
    // Otherwise the layouts would still count what has just been hidden.
    form.topRowLayout->activate();
    form.views->layout()->activate();
    form.editorAndViews->updateGeometry();
}

} // namespace

MainWindow::MainWindow(Clock& clock, const PlayRecord& record, LastState& last,
                       const SiteSettings& site)
    : ui_(makeMainForm(this)), last_(last),
      session_(clock, record, {.solve = site.solve, .hint = site.hint}, site.goal),
      search_(session_, clock), actions_(completeActions(*ui_, session_.permissions())),
      context_{session_, search_, clock,
               actions_, panels_, std::bind_front(&ViewStack::showView, ui_->views)},
      files_(session_, search_, clock, this) {
    connect(&last_, &LastState::restored, &session_, &PlaySession::recall);
    connect(&last_, &LastState::failed, &session_, &PlaySession::complain);
    connect(&files_, &GameFiles::saved, &last_, &LastState::stopGuardingDrawing);
    if (const auto& search = last_.search())
        search_.setConfig(last_.record() && last_.record()->puzzle == record.puzzle
                              ? *search
                              : SearchConfig{.rules = search->rules});
    if (site.search != SearchConfig()) search_.setUsualConfig(site.search);
    last_.keep(session_, &search_);
    keepPreferences(actions_, clock, session_);
    panels_.adopt(actions_.terminal, terminalPanel);
    connect(&panels_, &SidePanels::notRemembered, &session_, &PlaySession::complain);

    editor_ = std::make_unique<EditorFrame>(context_, *ui_->editorAndViews, last_.folder());
    lesson_ = std::make_unique<LessonRun>(context_);
    lessonFrame_ =
        std::make_unique<LessonFrame>(*ui_, context_, *lesson_, *editor_, site.materials, this);
    presenter_ = std::make_unique<Presenter>(session_, *lesson_, actions_, this);
    pictures_ = std::make_unique<PictureMenus>(session_, actions_, *ui_->views, this);
    recent_ = std::make_unique<RecentMenus>(last_.folder(), editor_->kept(), files_, actions_);
    editing_ = std::make_unique<EditCommands>(context_, *ui_->views, *editor_, last_, this);
    connect(recent_.get(), &RecentMenus::textChosen, editing_.get(), &EditCommands::resumeText);
    Commands::connectFiles(context_, files_, site.materials, this);
    Commands::connectPlay(context_, *ui_->views, *lesson_, this);
    Commands::connectTeaching(context_, *ui_->views, *lesson_, files_, this);
    Help::connectActions(actions_, site.file, this);

    attachEditor();
    attachPanels();
    attachBottomRow();
    FocusRing::follow(centralWidget());
    connect(&files_, &GameFiles::currentPathChanged, this, &MainWindow::showTitle);
    showTitle();
    ui_->views->showView("play");
}

MainWindow::~MainWindow() {
    lessonFrame_.reset();
    delete centralWidget(); // while the session that its parts refer to is still there
}

void MainWindow::attachEditor() {
    LiveRules& rules = editor_->rules();
    ui_->topRowLayout->insertWidget(1, editor_->makeOpener(*ui_->topRow), 0, Qt::AlignTop);
    // The example or the file may be the very one that the text in the editor grew from.
    connect(ui_->setupBar, &SetupBar::exampleOpened, this, [this, &rules] {
        if (isWrittenInProlog(*session_.puzzle())) rules.takeExample();
    });
    connect(&files_, &GameFiles::opened, &rules, &LiveRules::revert);
    connect(&rules, &LiveRules::revising, &files_, &GameFiles::followRevision);
    connect(recent_.get(), &RecentMenus::prologChosen, editor_.get(), &EditorFrame::resume);
    connect(&files_, &GameFiles::saved, this, [this, &rules] {
        if (!rules.isAhead() || rules.standing() == LiveRules::Standing::Unread) return;
        askToChoose(this,
                    tr("The text in the editor does not work yet, so the saved file holds the "
                       "last version that did."),
                    {{tr("Save the text too..."), [this] { editor_->askAndSave(); }}}, tr("Close"));
    });
    connect(editor_.get(), &EditorFrame::savedAs, this, [this](const QString& path) {
        guardingText_ = false;
        if (isWrittenInProlog(*session_.puzzle())) GameFiles::addRecentFile(path);
    });
    connect(&rules, &LiveRules::judged, this, [this] { guardingText_ = true; });
}

void MainWindow::attachPanels() {
    ui_->puzzleRail->attach(session_);
    ui_->setupBar->attach(session_, actions_);
    ui_->lessonPanel->attach(*lesson_);
    ui_->views->attach(context_, ui_->viewControls);
    menuBar()->setCornerWidget(lessonFrame_->makeCorner());
    connect(ui_->views, &ViewStack::viewChanged, ui_->setupBar,
            [this](const QString& name) { ui_->setupBar->setFolded(name != "play"); });
    connect(lesson_.get(), &LessonRun::changed, this, &MainWindow::makeRoom);
    connect(actions_.present, &QAction::toggled, this, &MainWindow::makeRoom);
    makeRoom();
}

/// A lesson chooses its own puzzles, and an audience needs the room.
void MainWindow::makeRoom() {
    const bool inLesson = lesson_->isOpen() || lesson_->opening();
    const bool presenting = actions_.present->isChecked();
    if (!inLesson) ui_->lessonPanel->hide(); // never both at once, which could widen the window
    ui_->puzzleRail->setHidden(inLesson || presenting);
    ui_->setupBar->setHidden(inLesson || presenting);
    if (inLesson && !lesson_->isOpen()) leaveWideView(*ui_);
    if (inLesson) ui_->lessonPanel->show();
    panels_.setAside(inLesson || presenting);
    ui_->whole->setContentsMargins(presenting ? QMargins(4, 2, 4, 4) : QMargins(12, 6, 12, 10));
}

void MainWindow::attachBottomRow() {
    FlowLayout::install(*ui_->bottomRow);
    bindButton(ui_->restartButton, actions_.restart);
    bindButton(ui_->hintButton, actions_.hint);
    bindButton(ui_->solveButton, actions_.solve);
    bindButton(ui_->presentButton, actions_.present, Caption::Hidden);
    ui_->presentButton->hide();
    ui_->transport->attach(actions_);

    connect(ui_->views, &ViewStack::playableChanged, this, [this](Playable* playable) {
        ui_->transport->setPlayable(playable);
        presenter_->setPlayable(playable);
        ui_->playButtons->setVisible(playable == &session_.timeline());
    });
    const auto stressSolve = [this] {
        const Timeline& timeline = session_.timeline();
        FlatStyle::setPrimary(ui_->solveButton, timeline.position() == timeline.length());
    };
    connect(&session_, &PlaySession::changed, this, stressSolve);
    stressSolve();
}

void MainWindow::showTitle() {
    const QString file = QFileInfo(files_.currentPath()).fileName();
    setWindowTitle(file.isEmpty() ? tr("Statewalk") : tr("%1 – Statewalk").arg(file));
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
    if (event->key() != Qt::Key_Escape) return QMainWindow::keyPressEvent(event);
    if (stopWork(*event)) return;
    (actions_.fillWindow->isChecked() ? actions_.fillWindow : actions_.present)->setChecked(false);
}

bool MainWindow::stopWork(QKeyEvent& escape) {
    const bool reading = editor_->rules().stop();
    const bool solving = session_.solving();
    if (session_.solutionBounds().hasWay() && !session_.timeline().waiting())
        session_.settleForBestKnown();
    else
        session_.giveUpSolving();
    // The view may be searching or counting, and has not seen the key if the focus is elsewhere.
    escape.accept();
    static_cast<QObject&>(ui_->views->current()).event(&escape);
    const bool viewWasBusy = escape.isAccepted();
    escape.accept();
    const bool searching = search_.searching() && !prologTextOf(*session_.puzzle()).isEmpty();
    if (searching) search_.cancel();
    const bool waiting = session_.waitsForProlog();
    session_.stopWaitingForProlog();
    return reading || solving || viewWasBusy || searching || waiting;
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
    if (const QString why = editor_->kept().flush(); !why.isEmpty() && guardingText_) {
        const auto quitAnyway = [this] {
            guardingText_ = false;
            close();
        };
        askToChoose(this, tr("What you typed will be lost if you quit now. %1").arg(why),
                    {{tr("Save it somewhere else..."), [this] { editor_->askAndSave(); }},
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
