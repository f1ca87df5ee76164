#include "gui/frame/editor_frame.h"

#include "files/write_file.h"
#include "gui/rules/prolog_editor.h"
#include "gui/rules/prolog_text.h"
#include "gui/rules/rules_pane.h"
#include "gui/widgets/file_dialogs.h"
#include "puzzles/catalog.h"
#include "text/input_error.h"

#include "gui/frame/view_stack.h"
#include "gui/widgets/controls.h"
#include "search/core/written_by_user.h"
#include "session/problems.h"
#include <QPushButton>
#include <QSplitter>
#include <QTextBlock>

namespace statewalk::gui {

EditorFrame::EditorFrame(const ViewContext& context, QSplitter& splitter, const WorkFolder& work)
    : context_(context), splitter_(splitter), views_(splitter.widget(0)),
      traceTable_(context.panels.switchOf("search/table")), kept_(work),
      rules_(context.session, kept_) {
    const Actions& actions = context.actions;
    connect(actions.prologEditor, &QAction::toggled, this, &EditorFrame::showPane);
    connect(actions.prologEditor, &QAction::triggered, this, [this](bool shown) {
        const PlaySession& session = context_.session;
        hiddenByHand_ = !shown;
        gaveWayToTable_ = false;
        if (isWrittenInProlog(*session.puzzle()) && !session.showsLessonPuzzle())
            rulesWanted_ = shown;
        if (shown && !isWrittenInProlog(*session.puzzle())) rules_.addHeuristic();
        (shown ? pane_ : views_)->setFocus();
    });
    connect(actions.present, &QAction::toggled, this, &EditorFrame::giveWayToAudience);
    connect(traceTable_, &QAction::triggered, this, &EditorFrame::giveWayToTable);
    connect(actions.writeHeuristic, &QAction::triggered, this, &EditorFrame::writeHeuristic);
    connect(actions.newRules, &QAction::triggered, this, &EditorFrame::startNewRules);
    connect(actions.saveProlog, &QAction::triggered, this, &EditorFrame::askAndSave);
    connect(&context.session, &PlaySession::puzzleChanged, this, &EditorFrame::followPuzzle);
    connect(&rules_, &LiveRules::judged, this,
            [this] { context_.actions.saveProlog->setEnabled(!rules_.text().isEmpty()); });
    connect(&context.search, &SearchRun::changed, this,
            [this] { rules_.hearOfFailure(toQt(context_.search.outcome().reason)); });
    actions.saveProlog->setEnabled(!rules_.text().isEmpty());
    followPuzzle();
}

/// The editor opens by itself for the pupil's own rules, and for a heuristic that needs mending. A
/// lesson opens it when it needs it.
void EditorFrame::followPuzzle() {
    const Actions& actions = context_.actions;
    const PlaySession& session = context_.session;
    const PuzzleKind& kind = findKind(session.puzzle()->kindName());
    actions.writeHeuristic->setEnabled(kind.heuristicTemplate != nullptr);
    actions.prologEditor->setEnabled(kind.writtenInProlog || kind.heuristicTemplate);
    const std::string shelf = TypedTexts::shelfFor(kind.name, session.showsLessonPuzzle());
    if (std::exchange(shelf_, shelf) != shelf) {
        hiddenByHand_ = gaveWayToAudience_ = gaveWayToTable_ = false;
        actions.prologEditor->setChecked(kind.writtenInProlog && rulesWanted_ &&
                                         !session.showsLessonPuzzle());
        giveWayToTable();
    }
    if (!worksDespite(faultsInText(*session.puzzle()))) actions.prologEditor->setChecked(true);
}

/// A search or a race needs the whole screen. In the other views, the rules may be the subject.
void EditorFrame::giveWayToAudience(bool presenting) {
    QAction* shown = context_.actions.prologEditor;
    if (std::exchange(gaveWayToAudience_, false)) return shown->setChecked(true);
    gaveWayToAudience_ = presenting && shown->isChecked() &&
                         (view_ == "search" || view_ == "compare") &&
                         !context_.session.showsLessonPuzzle();
    if (gaveWayToAudience_) shown->setChecked(false);
}

/// Beside both the editor and a search's picture, the trace table would be too narrow to read.
void EditorFrame::giveWayToTable() {
    constexpr int roomForAllThree = 1600;
    QAction* shown = context_.actions.prologEditor;
    const bool crowded = view_ == "search" && traceTable_->isChecked() &&
                         splitter_.width() < roomForAllThree &&
                         !context_.session.showsLessonPuzzle();
    if (crowded && shown->isChecked()) {
        gaveWayToTable_ = true;
        shown->setChecked(false);
    } else if (!crowded && std::exchange(gaveWayToTable_, false)) {
        shown->setChecked(true);
    }
}

QWidget* EditorFrame::makeOpener(QWidget& row) {
    QAction* shown = context_.actions.prologEditor;
    QPushButton* button = makeButton(shown);
    button->setParent(&row);
    const auto offer = [=, this] {
        const PlaySession& session = context_.session;
        // Play makes no use of a heuristic, and its row has no room for another button.
        const bool wanted = session.showsLessonPuzzle()
                                ? hiddenByHand_
                                : isWrittenInProlog(*session.puzzle()) ||
                                      (!rules_.text().isEmpty() && view_ != "play");
        button->setHidden(shown->isChecked() || !wanted);
    };
    connect(qobject_cast<ViewStack*>(views_), &ViewStack::viewChanged, button,
            [=, this](const QString& name) {
                view_ = name;
                giveWayToTable();
                offer();
            });
    connect(shown, &QAction::triggered, button, offer);
    connect(shown, &QAction::toggled, button, offer);
    connect(&rules_, &LiveRules::judged, button, offer);
    connect(&context_.session, &PlaySession::puzzleChanged, button, offer);
    offer();
    return button;
}

void EditorFrame::showPane(bool shown) {
    if (!pane_) {
        pane_ = new RulesPane(context_, rules_);
        connect(&kept_, &TypedTexts::failed, pane_, &RulesPane::warnOfDisk);
        connect(pane_, &RulesPane::begunFromNothing, this, &EditorFrame::showGraph);
        pane_->setHideable(hideable_);
        splitter_.insertWidget(0, pane_);
        splitter_.setSizes({5000, 5000}); // only the proportion counts
    }
    if (!shown && pane_->isAncestorOf(pane_->window()->focusWidget())) views_->setFocus();
    if (shown) context_.actions.terminal->setChecked(false); // it would take the board's place
    pane_->setVisible(shown);
}

void EditorFrame::setHideable(bool hideable) {
    hideable_ = hideable;
    if (pane_) pane_->setHideable(hideable);
}

void EditorFrame::goToLine(int line) {
    PrologEditor& editor = pane_->editor();
    QTextCursor cursor(editor.document()->findBlockByNumber(line));
    cursor.movePosition(QTextCursor::EndOfBlock);
    if (cursor.block().text().startsWith('%'))
        cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
    editor.setTextCursor(cursor);
}

void EditorFrame::open() {
    if (isWrittenInProlog(*context_.session.puzzle())) rulesWanted_ = true;
    context_.actions.prologEditor->setChecked(true);
    pane_->setFocus();
}

void EditorFrame::writeHeuristic() {
    open();
    rules_.addHeuristic();
    // The search takes up a new heuristic by itself, but this one may have been written before.
    const auto written = namesWrittenByUser(*context_.session.puzzle());
    SearchRun& search = context_.search;
    if (!written.empty() && std::ranges::count(written, search.heuristic()) == 0)
        search.setMethod(search.algorithm().name, written.front());
    if (isWrittenInProlog(*context_.session.puzzle())) pane_->editor().moveCursor(QTextCursor::End);
}

void EditorFrame::startNewRules() {
    PlaySession& session = context_.session;
    session.leaveLessonPuzzle();
    session.switchTo(*std::ranges::find_if(catalog(), &PuzzleKind::writtenInProlog));
    rules_.startAfresh();
    open();
    showGraph();
}

/// A beginner who does not know the tabs yet should still see the graph grow.
void EditorFrame::showGraph() {
    const PlaySession& session = context_.session;
    if (!isWrittenInProlog(*session.puzzle()) || !session.permissions().solve ||
        session.showsLessonPuzzle())
        return;
    context_.showView("space");
    constexpr int roomForGraphAndBoard = 1400;
    if (splitter_.width() < roomForGraphAndBoard)
        views_->findChild<QAction*>("spaceBoard")->setChecked(false);
    pane_->setFocus();
}

void EditorFrame::resume(const WorkFile& file) {
    try {
        const QString text = TypedTexts::textIn(file);
        context_.session.leaveLessonPuzzle();
        context_.session.switchTo(findKind(TypedTexts::kindOf(file)));
        open();
        if (text == rules_.text()) return;
        kept_.setAside();
        rules_.replace(text);
    } catch (const InputError& error) {
        showWarning(splitter_.window(), error.what());
    }
}

void EditorFrame::askAndSave() {
    askForFileToSave(splitter_.window(),
                     isWrittenInProlog(*context_.session.puzzle()) ? "rules.pl" : "heuristic.pl",
                     tr("Prolog files (*.pl)"), [this](const QString& path) {
                         writeFile(path, rules_.text().toUtf8());
                         emit savedAs(path);
                     });
}

} // namespace statewalk::gui
