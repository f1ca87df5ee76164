#include "gui/search/narrator.h"

#include "gui/parts/commentary.h"
#include "gui/parts/popup_panel.h"
#include "gui/search/node_card.h"
#include "gui/widgets/controls.h"
#include "model/stage.h"
#include "search/algorithms/summaries.h"

#include "search/core/written_by_user.h"
#include "session/problems.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <algorithm>

namespace statewalk::gui {

Narrator::Narrator(const ViewContext& context)
    : context_(context), search_(context.search), row_(new QHBoxLayout(this)), notice_(new Notice),
      solution_(makeButton(tr("Show the solution"))), cancel_(makeButton(tr("Cancel"))),
      why_(makeButton(tr("Why?"))) {
    solution_->setObjectName("showSolution");
    why_->setObjectName("why");
    notice_->layout()->setContentsMargins(notice_->layout()->contentsMargins() -
                                          QMargins(0, 5, 0, 5));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {solution_, cancel_, why_})
        buttons->addWidget(button);
    row_->setContentsMargins({});
    row_->addWidget(notice_, 1);
    row_->addLayout(buttons);
    connect(cancel_, &QPushButton::clicked, &search_, &SearchRun::cancel);
    connect(solution_, &QPushButton::clicked, this, [this] {
        showOnBoard(context_, context_.session.puzzle(), search_.outcome().path, 0);
        context_.session.timeline().togglePlaying();
    });
    makeWhyPanel();
}

void Narrator::resizeEvent(QResizeEvent* /*event*/) {
    placeButtons();
}

/// The buttons stand beside the words, so that the picture keeps its size when one appears. They go
/// under the words where they would leave those too little room.
void Narrator::placeButtons() {
    const int roomForWords = width() - row_->itemAt(1)->sizeHint().width();
    const bool narrow = roomForWords < 16 * fontMetrics().height();
    row_->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void Narrator::makeWhyPanel() {
    auto* popup = new PopupPanel(why_);
    QLabel* rule = makeWrappingLabel();
    rule->setObjectName("exactRule");
    auto* column = new QVBoxLayout(popup);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(rule);
    connect(why_, &QPushButton::clicked, this, [this, popup, rule] {
        if (search_.playing()) search_.togglePlaying();
        rule->setText(exactRule());
        rule->setFixedWidth(fontMetrics().height() * 28);
        popup->setAccessibleName(rule->text());
        popup->dropDown();
        popup->setFocus();
    });
}

void Narrator::setBesideTree(bool besideTree) {
    const auto stage = context_.session.puzzle()->stage();
    onMap_ = !besideTree && stage->showsEveryState();
    const bool onSquares = onMap_ && !stage->showsFindings();
    naming_ = besideTree ? Naming::Node : onSquares ? Naming::Square : Naming::Board;
}

void Narrator::setType(const QFont& font) {
    notice_->setFont(font);
    const QMargins margins = notice_->layout()->contentsMargins();
    setMinimumHeight(2 * notice_->fontMetrics().lineSpacing() + 2 + margins.top() +
                     margins.bottom());
}

QString Narrator::opening() const {
    const Trace& trace = *search_.trace();
    QStringList sentences{toQt(summaryOf(trace.algorithm()))};
    const Heuristic& heuristic = trace.heuristic();
    const bool explainsEstimate =
        trace.algorithm().usesHeuristic && !trace.puzzle()->stage()->showsFindings();
    if (explainsEstimate)
        sentences
            << tr("The estimate “%1”: %2").arg(toQt(heuristic.name), toQt(heuristic.description));
    // Two lines of large type hold little. Whoever presents knows the controls, and "Why?" has the
    // rest.
    constexpr int lettersInLargeType = 180;
    if (explainsEstimate && context_.actions.present->isChecked())
        return sentences.join(' ').size() <= lettersInLargeType ? sentences.join(' ')
                                                                : sentences.back();
    sentences << (naming_ == Naming::Node
                      ? tr("Press Watch to grow its tree. Each box is called a node.")
                      : tr("Press Watch to see it work."))
              << invitationToDrag();
    return sentences.join(' ').trimmed();
}

QString Narrator::invitationToDrag() const {
    if (!onMap_ || context_.session.showsLessonPuzzle()) return {};
    const std::vector<Tool> tools = context_.session.puzzle()->stage()->tools();
    if (tools.empty()) return {};
    return std::ranges::any_of(tools, &Tool::strokes)
               ? tr("Try dragging S or the flag, or drawing walls.")
               : tr("Try dragging the start or the goal.");
}

void Narrator::refresh(const std::optional<Remark>& instead) {
    const Puzzle& puzzle = *context_.session.puzzle();
    // The editor names the faults in the rules.
    const bool leftToEditor = isStandIn(puzzle) && context_.actions.prologEditor->isChecked();
    const auto obstacle = puzzle.isLoaded() && !leftToEditor ? puzzle.obstacle() : std::nullopt;
    const auto mend = [this](const PuzzlePtr& mended) { context_.session.open(mended); };
    notice_->setRemark(obstacle ? remarkOn(*obstacle, mend) : instead ? *instead : remark());
    const bool narrating = !obstacle && !instead && !leftToEditor;
    solution_->setVisible(narrating && search_.trace() && search_.position() == search_.length() &&
                          search_.outcome().solved());
    cancel_->setVisible(narrating && search_.trace() && search_.searching());
    why_->setVisible(narrating);
    placeButtons();
}

Remark Narrator::remark() const {
    if (search_.failed()) return {toQt(search_.outcome().reason), Remark::Mood::Warning};
    if (const Puzzle& puzzle = *context_.session.puzzle(); isStandIn(puzzle))
        return {toQt(whyStandIn(puzzle))};
    if (!search_.trace()) return {tr("Starting the search...")};
    const Trace& trace = *search_.trace();
    const int cursor = search_.position();
    if (cursor == search_.length()) return remarkAtTheEnd();
    if (search_.hurrying())
        return {tr("States explored so far: %L1. Pause to read about each step.")
                    .arg(trace.at(cursor).expanded)};
    QString text = trace.visitsBegunBy(cursor) == 0 ? opening()
                   : search_.stride() == SearchRun::Stride::Line
                       ? toQt(narrateEvent(trace, cursor, naming_))
                       : toQt(narrateExpansion(trace, cursor, naming_));
    if (search_.searching()) text += ' ' + tr("Far ahead, the search is still running.");
    return {text};
}

Remark Narrator::remarkAtTheEnd() const {
    const Trace& trace = *search_.trace();
    const Outcome& outcome = search_.outcome();
    QStringList sentences;
    if (!search_.searching()) sentences << (outcome.solved() ? verdict() : toQt(outcome.reason));
    if (!search_.searching() && trace.capped() && !outcome.solved() && trace.rules().treeSearch)
        sentences << tr("It keeps duplicates, so it may be going round in circles. You can change "
                        "that under Options.");
    if (outcome.solved())
        sentences << tr("States explored before the goal: %L1.").arg(outcome.counters.expanded);
    else if (trace.capped())
        sentences << tr("States explored: %L1.").arg(outcome.counters.expanded);
    if (trace.capped())
        sentences << tr("Only the first %L1 nodes are drawn.").arg(trace.nodes().size());
    if (search_.searching()) return {.text = sentences.join(' '), .progress = 0};
    if (const QString invitation = invitationToDrag(); !invitation.isEmpty() && !trace.capped())
        sentences << invitation;
    const bool done = outcome.solved() || outcome.status == Status::Explored;
    return {sentences.join(' '), done ? Remark::Mood::Good : Remark::Mood::Warning};
}

QString Narrator::verdict() const {
    const Outcome& outcome = search_.outcome();
    const Puzzle& puzzle = *context_.session.puzzle();
    const QString length = toQt(puzzle.sayLength(outcome.path));
    if (puzzle.allSolutionsAreBest()) return tr("The search found a solution.");
    if (outcome.optimal) return tr("The search found the best solution: %1.").arg(length);
    QStringList sentences{tr("The search found a solution of %1.").arg(length)};
    const DistanceBounds best = context_.session.optimalCost();
    if (best.proven())
        sentences << (cheaper(best.atMost, outcome.path.cost())
                          ? tr("The best is %1.").arg(toQt(puzzle.sayCost(best.atMost)))
                          : tr("This time, none is better."));
    if (const QString why = overestimation(); !why.isEmpty())
        sentences << why;
    else if (!best.proven())
        sentences << tr("It cannot promise that this is the best.");
    return sentences.join(' ');
}

/// Empty unless the heuristic is what keeps the algorithm from promising the best solution.
QString Narrator::overestimation() const {
    const Trace& trace = *search_.trace();
    if (trace.algorithm().guarantee != Guarantee::IfAdmissible || trace.heuristic().admissible)
        return {};
    if (isWrittenByUser(trace.heuristic()))
        return tr("It cannot promise the best. %1").arg(toQt(trace.heuristic().description));
    return tr("It cannot promise the best, because the estimate “%1” may be too high.")
        .arg(toQt(trace.heuristic().name));
}

QString Narrator::exactRule() const {
    const Algorithm& algorithm = search_.algorithm();
    QStringList paragraphs{toQt(summaryOf(algorithm))};
    if (!search_.trace()) return paragraphs.front();
    const Trace& trace = *search_.trace();
    const std::string choice = explainChoice(trace, search_.position());
    paragraphs << toQt(choice.empty() ? describeChoice(algorithm, trace.rules()) : choice);
    if (algorithm.usesHeuristic)
        paragraphs << tr("g is the cost so far. h is an estimate of the rest, and a way to make "
                         "that estimate is called a heuristic. %1")
                          .arg(toQt(trace.heuristic().description));
    if (algorithm.guarantees(*trace.puzzle(), trace.heuristic(), trace.rules()))
        paragraphs << tr("Here it is sure to find a best, or optimal, solution.");
    else if (const QString why = overestimation(); !why.isEmpty())
        paragraphs << why;
    else
        paragraphs << tr("This search does not promise the best solution.");
    return paragraphs.join(QStringLiteral("\n\n"));
}

} // namespace statewalk::gui
