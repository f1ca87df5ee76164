#include "gui/rules/rules_pane.h"

#include "gui/rules/fault_list.h"
#include "gui/rules/prolog_editor.h"
#include "gui/rules/prolog_text.h"
#include "gui/terminal/terminal_pane.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "puzzles/unread_rules.h"
#include "session/problems.h"
#include <QAbstractTextDocumentLayout>
#include <algorithm>

namespace statewalk::gui {

RulesPane::RulesPane(const ViewContext& context, LiveRules& rules)
    : context_(context), rules_(rules), heading_(makeHeading({})), editor_(new PrologEditor),
      faults_(new FaultList), proposed_(new PrologEditor), proposal_(makeProposal()),
      status_(new Notice) {
    editor_->setObjectName("prologText");
    status_->setObjectName("prologStatus");
    auto* card = new Card;
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(6, 6, 6, 6);
    inside->addWidget(makeHeader());
    inside->addWidget(editor_, 1);
    inside->addWidget(faults_);
    inside->addWidget(proposal_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(card, 1);
    column->addWidget(status_);
    setFocusProxy(editor_);
    // A long message takes its room from the text, and never makes the window taller.
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    connect(editor_, &PrologEditor::edited, this, &RulesPane::takeText);
    connect(editor_, &PrologEditor::focused, &rules_, &LiveRules::warmUp);
    connect(faults_, &FaultList::chosen, editor_, &PrologEditor::goToFault);
    connect(&rules_, &LiveRules::textReplaced, this, [this](bool related) {
        handwritten_ = false;
        editor_->showText(rules_.text(), related);
    });
    connect(&rules_, &LiveRules::judged, this, &RulesPane::showJudgement);
    connect(&context.session, &PlaySession::puzzleChanged, this, &RulesPane::suitPuzzle);
    connect(&context.session, &PlaySession::mapLockChanged, this, &RulesPane::suitPuzzle);
    connect(context.actions.present, &QAction::toggled, this, &RulesPane::suitAudience);
    editor_->showText(rules_.text(), false);
    suitPuzzle();
    suitAudience();
    showJudgement();
}

QWidget* RulesPane::makeHeader() {
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(8, 0, 0, 0);
    row->addWidget(heading_, 1);
    row->addWidget(makeButton(context_.actions.prologGuide));
    hide_ = makeButton(tr("Hide"));
    hide_->setToolTip(tr("Hide the editor. Your text is kept."));
    connect(hide_, &QPushButton::clicked, context_.actions.prologEditor, &QAction::trigger);
    row->addWidget(hide_);
    return header;
}

void RulesPane::setHideable(bool hideable) {
    hide_->setVisible(hideable);
}

QWidget* RulesPane::makeProposal() {
    proposed_->setObjectName("proposedLines");
    proposed_->setAccessibleName(tr("Suggested lines"));
    QPushButton* add = makeButton(tr("Add these lines"));
    connect(add, &QPushButton::clicked, this, &RulesPane::addProposal);
    connect(proposed_->document()->documentLayout(),
            &QAbstractTextDocumentLayout::documentSizeChanged, this, &RulesPane::fitProposal,
            Qt::QueuedConnection);
    Card* card =
        makeCard({makeWrappingLabel(
                      tr("A puzzle needs a start, a goal and a step. These lines are a guess at "
                         "what is missing, so check them.")),
                  proposed_, add});
    card->hide();
    return card;
}

/// All the lines should be in sight, since the user is asked to check them.
void RulesPane::fitProposal() {
    constexpr int mostRows = 14;
    const int rows = std::min(proposed_->document()->lineCount(), mostRows);
    proposed_->setFixedHeight((rows + 1) * proposed_->fontMetrics().lineSpacing());
}

void RulesPane::addProposal() {
    const QString& text = rules_.text();
    rules_.replace(text + (text.endsWith('\n') ? "\n" : "\n\n") +
                   proposed_->toPlainText().trimmed() + '\n');
    editor_->moveCursor(QTextCursor::End);
    editor_->setFocus();
}

void RulesPane::takeText(const QString& text) {
    const bool fromNothing = rules_.text().isEmpty();
    const bool pasted = text.count('\n') > rules_.text().count('\n') + 1;
    handwritten_ = (handwritten_ || fromNothing) && !pasted;
    rules_.type(text);
    if (fromNothing) emit begunFromNothing();
}

void RulesPane::suitPuzzle() {
    const bool ofRules = isWrittenInProlog(*context_.session.puzzle());
    heading_->setText(ofRules ? tr("Your rules") : tr("Your heuristic"));
    editor_->setAccessibleName(ofRules ? tr("Your rules, in Prolog")
                                       : tr("Your heuristic, in Prolog"));
    editor_->setPlaceholderText(
        ofRules ? tr("Type a start, a goal and a rule for each move. This puzzle counts to 3:") +
                      "\n\nstart(0).\ngoal(3).\nstep(up, N, M) :- N < 3, M is N + 1."
                : QString());
    if (const bool locked = context_.session.mapLocked(); locked != editor_->isReadOnly())
        editor_->setReadOnly(locked);
}

void RulesPane::suitAudience() {
    const bool presenting = context_.actions.present->isChecked();
    QFont font;
    if (presenting) font.setPointSizeF(1.3 * QApplication::font().pointSizeF());
    faults_->setFont(font);
    status_->setFont(font);
    for (PrologEditor* editor : {editor_, proposed_})
        editor->setScale(presenting ? 1.6 : 1);
    fitProposal();
}

void RulesPane::warnOfDisk(const QString& why) {
    diskWarning_ = why;
    showJudgement();
}

void RulesPane::showJudgement() {
    constexpr std::size_t mostMarked = 50;
    std::vector<SourceFault> faults = rules_.faults();
    const auto proposing = std::ranges::find_if(
        faults, [](const SourceFault& fault) { return !fault.proposal.empty(); });
    const std::string lines = proposing == faults.end() ? "" : proposing->proposal;
    if (!lines.empty() && std::exchange(lastProposal_, lines) != lines)
        proposed_->showText(toQt(lines).trimmed(), false);
    // Rules that are being written from nothing are unfinished, and need no guesses.
    const bool beginning = handwritten_ || rules_.text().isEmpty();
    const bool forPrompt = isOnlyForPrompt(faults) && !beginning;
    const bool proposes = !lines.empty() && !beginning && !forPrompt && !editor_->isReadOnly();
    proposal_->setVisible(proposes);
    // The proposal or the status says what is missing. Warnings can wait until there is a puzzle.
    if (proposes || forPrompt)
        std::erase_if(faults, [](const SourceFault& fault) {
            return fault.warning || !fault.proposal.empty();
        });
    auto* column = static_cast<QBoxLayout*>(layout());
    if (const int place = forPrompt ? 0 : 1; column->indexOf(status_) != place) {
        column->removeWidget(status_);
        column->insertWidget(place, status_);
    }

    faults_->showFaults(faults);
    faults.resize(std::min(faults.size(), mostMarked));
    editor_->markFaults(faults);
    Remark status = remark();
    if (forPrompt) status.text = toQt(whyOnlyForPrompt());
    if (rules_.exampleReplacedTyping())
        status.text +=
            ' ' + tr("Undo, or Recent work in the File menu, brings back what you typed.");
    if (!diskWarning_.isEmpty()) {
        status.text += ' ' + tr("Your text cannot be kept for next time, so save it from the File "
                                "menu. %1")
                                 .arg(diskWarning_);
        status.mood = Remark::Mood::Warning;
    }
    status_->setRemark(status);
}

/// There is no board to show, and in a small window the screen needs the editor's room too.
void RulesPane::runAtPrompt() const {
    constexpr int roomForEditorAndScreen = 1300;
    if (window()->width() < roomForEditorAndScreen)
        context_.actions.prologEditor->setChecked(false);
    context_.showView("play");
    window()->findChild<TerminalPane*>()->showPrompt();
}

Remark RulesPane::remark() const {
    using Standing = LiveRules::Standing;
    const Puzzle& puzzle = *context_.session.puzzle();
    const bool ofRules = isWrittenInProlog(puzzle);
    const auto read = std::bind_front(&LiveRules::readNow, &rules_);
    switch (rules_.standing()) {
    case Standing::Works:
        if (ofRules && puzzle.isReady(puzzle.start()) && puzzle.stepsFrom(puzzle.start()).empty())
            return {tr("The rules lead nowhere from the start. Check that a step rule fits the "
                       "start, and that its names are spelt in the same way."),
                    Remark::Mood::Warning};
        if (ofRules) return {toQt(puzzle.summary()), Remark::Mood::Good};
        if (rules_.text().trimmed().isEmpty())
            return {tr("This puzzle has no heuristic of yours."),
                    {},
                    {{tr("Start from a template"),
                      std::bind_front(&LiveRules::addHeuristic, &rules_)}}};
        return {tr("Your heuristic is ready. You can choose it in Search and in Compare."),
                Remark::Mood::Good};
    case Standing::Reading:
        return {tr("Prolog is reading your text. Press Esc to stop it."), {}, {}, 0};
    case Standing::Stopped:
        return {tr("Prolog was stopped."), Remark::Mood::Plain, {{tr("Try again"), read}}};
    case Standing::Unread:
        return {tr("The puzzle does not use this text yet."), {}, {{tr("Use it"), read}}};
    case Standing::FailsLater:
        return {tr("Your text works at the start, but goes wrong further on."),
                Remark::Mood::Warning};
    case Standing::Broken: break;
    }
    // Rules that are half written are more likely a puzzle than a program for the prompt.
    const bool maySuitPrompt =
        handwritten_ ? isOnlyForPrompt(rules_.faults()) : !rules_.text().trimmed().isEmpty();
    if (ofRules && maySuitPrompt && !context_.session.playable() &&
        context_.session.permissions().solve)
        return {tr("The puzzle appears as soon as the rules work."),
                {},
                {{tr("Run it at the prompt"), std::bind_front(&RulesPane::runAtPrompt, this)}}};
    if (!worksDespite(faultsInText(puzzle)) || prologTextOf(puzzle).isEmpty())
        return {ofRules ? tr("The puzzle appears as soon as the rules work.")
                        : tr("The searches can use your heuristic as soon as it works.")};
    return {ofRules ? tr("The picture shows the last rules that worked.")
                    : tr("The searches use the last heuristic that worked.")};
}

} // namespace statewalk::gui
