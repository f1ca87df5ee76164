#include "gui/frame/main_window.h"

#include "gui/edit/edit_dialog.h"
#include "gui/edit/map_dialog.h"
#include "gui/frame/help.h"
#include "gui/frame/puzzle_rail.h"
#include "gui/frame/setup_bar.h"
#include "gui/frame/transport_bar.h"
#include "gui/frame/view_stack.h"
#include "gui/game/problems.h"
#include "gui/look/flat_style.h"
#include "gui/look/theme.h"

#include "gui/game/site.h"
#include "gui/terminal/terminal_view.h"
#include "gui/widgets/controls.h"
#include "model/input_error.h"
#include "puzzles/catalog.h"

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
#include <QSettings>

namespace statewalk::gui {
namespace {
Q_LOGGING_CATEGORY(startupLog, "statewalk.startup", QtWarningMsg) // the benchmark listens
constexpr auto shadeKey = "window/shade";
constexpr auto terminalKey = "terminal/shown";
} // namespace

MainWindow::MainWindow(Clock& clock, const Round& round)
    : clock_(clock), game_(clock, round), search_(game_, clock), actions_(this),
      files_(game_, this) {
    restorePreferences();
    actions_.fillMenus(menuBar());
    layOut();
    connectActions();
    setAcceptDrops(true);

    const auto showTitle = [this] {
        const QString file = QFileInfo(files_.currentPath()).fileName();
        setWindowTitle(file.isEmpty() ? tr("Statewalk") : tr("%1 – Statewalk").arg(file));
    };
    connect(&files_, &GameFiles::currentPathChanged, this, showTitle);
    connect(&game_, &Game::changed, this, &MainWindow::refresh);
    showTitle();
    refresh();
}

MainWindow::~MainWindow() {
    delete centralWidget(); // while the game that its parts refer to is still there
}

void MainWindow::layOut() {
    views_ = new ViewStack(game_, search_, clock_, actions_);
    menuBar()->setCornerWidget(views_->tabs());
    solveButton_ = makeButton(actions_.solve);
    auto* gameButtons = new QWidget;
    auto* row = new QHBoxLayout(gameButtons);
    row->setContentsMargins(0, 0, 14, 0);
    row->addWidget(makeButton(actions_.restart));
    row->addWidget(makeButton(actions_.hint));
    row->addWidget(solveButton_);
    auto* transport = new TransportBar(actions_);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(gameButtons);
    bottom->addWidget(transport, 1);

    auto* column = new QVBoxLayout;
    column->addWidget(new SetupBar(game_, actions_));
    column->addWidget(views_, 1);
    column->addLayout(bottom);
    setCentralWidget(new QWidget);
    auto* whole = new QHBoxLayout(centralWidget());
    whole->setContentsMargins(12, 10, 12, 12);
    whole->setSpacing(10);
    whole->addWidget(new PuzzleRail(game_));
    whole->addLayout(column, 1);

    connect(views_, &ViewStack::playableChanged, this, [=, this](Playable* playable) {
        transport->setPlayable(playable);
        gameButtons->setVisible(playable == &game_.timeline());
    });
    views_->showView("play");
}

void MainWindow::connectActions() {
    const auto on = [](QAction* action, auto* receiver, auto slot) {
        connect(action, &QAction::triggered, receiver, slot);
    };
    on(actions_.open, &files_, &GameFiles::askAndOpen);
    on(actions_.materials, this, [this] { files_.askAndOpenIn(site().materials); });
    on(actions_.exampleFiles, this, [this] { files_.askAndOpenIn(Help::installed("examples")); });
    on(actions_.save, &files_, &GameFiles::save);
    on(actions_.saveAs, &files_, &GameFiles::askAndSave);
    on(actions_.exportMap, &files_, &GameFiles::askAndExportMap);
    on(actions_.quit, this, &QWidget::close);
    on(actions_.undo, &game_, &Game::undo);
    on(actions_.redo, &game_, &Game::redo);
    on(actions_.copy, this, &MainWindow::copy);
    on(actions_.paste, this, &MainWindow::paste);
    on(actions_.edit, this, &MainWindow::edit);
    on(actions_.restart, &game_, &Game::restart);
    on(actions_.hint, this, [this] {
        showBoard();
        game_.askForHint();
    });
    on(actions_.solve, this, &MainWindow::solve);
    on(actions_.terminal, this, [this](bool shown) {
        QSettings().setValue(terminalKey, shown);
        if (shown) views_->showView("play");
    });
    on(actions_.fillWindow, this, [this] { views_->showView("play"); });
    on(actions_.keys, this, [this] { Help::showKeys(this); });
    on(actions_.guide, this, [] { Help::showGuide(); });
    on(actions_.about, this, [this] { Help::showAbout(this); });
    connect(actions_.shades, &QActionGroup::triggered, this, [](const QAction* chosen) {
        applyTheme(static_cast<Shade>(chosen->data().toInt()));
        QSettings().setValue(shadeKey, chosen->data());
    });
}

void MainWindow::restorePreferences() {
    const QSettings settings;
    const int shade =
        std::clamp(settings.value(shadeKey).toInt(), 0, static_cast<int>(Shade::Dark));
    actions_.shades->actions().at(shade)->setChecked(true);
    applyTheme(static_cast<Shade>(shade));
    actions_.terminal->setChecked(settings.value(terminalKey).toBool());
}

void MainWindow::refresh() {
    const Timeline& timeline = game_.timeline();
    const bool wayAhead = !game_.puzzle()->isGoal(game_.state()) && !game_.advice().hopeless;
    actions_.exportMap->setEnabled(findKind(game_.puzzle()->kindName()).map.has_value());
    actions_.undo->setEnabled(game_.canUndo());
    actions_.redo->setEnabled(game_.canRedo());
    actions_.hint->setEnabled(wayAhead && site().hint);
    actions_.solve->setEnabled(wayAhead && site().solve && !game_.improvingSolution());
    FlatStyle::setPrimary(solveButton_, timeline.position() == timeline.length());
}

void MainWindow::showBoard() {
    if (!solveButton_->isVisible()) views_->showView("play");
}

void MainWindow::solve() {
    showBoard();
    // The first screen is simple. The terminal comes when there is a solution for it to draw,
    // unless it has been shown or hidden on purpose.
    if (!QSettings().contains(terminalKey)) actions_.terminal->setChecked(true);
    game_.solve();
}

void MainWindow::copy() {
    for (const TerminalView* terminal : findChildren<TerminalView*>())
        if (terminal->isVisible() && !terminal->selectedText().isEmpty()) return terminal->copy();
    QApplication::clipboard()->setText(toQt(game_.puzzle()->writeState(game_.state())));
}

void MainWindow::paste() {
    try {
        game_.open(withStartText(*game_.puzzle(), QApplication::clipboard()->text().toStdString()));
    } catch (const InputError& error) {
        views_->showView("play");
        game_.complain(tr("Nothing was pasted. %1").arg(error.what()));
    }
}

void MainWindow::edit() {
    game_.timeline().pause();
    const auto run = [this](auto* dialog) {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            if (dialog->puzzle()->setup() != game_.puzzle()->setup()) game_.open(dialog->puzzle());
        });
        dialog->open();
    };
    if (findKind(game_.puzzle()->kindName()).map)
        run(new MapDialog(game_.puzzle(), clock_, this));
    else
        run(new EditDialog(game_.puzzle(), clock_, this));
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

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.first().isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_.open(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace statewalk::gui
