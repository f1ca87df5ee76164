#include "gui/search/quiz_card.h"

#include "gui/look/flat_style.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/flow_layout.h"
#include "search/trace/narration.h"
#include "text/csv_reader.h"

#include "gui/search/marked_board.h"
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace statewalk::gui {
namespace {

QString describeCandidate(const Trace& trace, int node) {
    const Trace::Entry& entry = trace.nodes()[node];
    const Choice choice = trace.algorithm().choice;
    const bool byDepth =
        choice == Choice::Deepest || choice == Choice::BestOfLevel ||
        choice == Choice::DeepestThenLowestH ||
        (choice == Choice::Shallowest && trace.rules().tieBreak != TieBreak::FirstIn);
    QStringList facts;
    if (byDepth) facts << QuizCard::tr("depth %1").arg(entry.depth);
    facts << "g " + toQt(trace.write(entry.g));
    if (trace.algorithm().usesHeuristic) facts << "h " + toQt(trace.write(entry.h));
    const Puzzle& puzzle = *trace.puzzle();
    if (trace.rules().tieBreak == TieBreak::Alphabetical) {
        constexpr int longestShown = 12;
        if (entry.depth <= longestShown)
            facts << QuizCard::tr("by %1").arg(toQt(puzzle.writeMoves(trace.pathOf(node))));
    }
    return QStringLiteral("%1: %2").arg(toQt(openingNodeName(trace, node)), facts.join(", "));
}

} // namespace

QuizCard::QuizCard(SearchRun& search)
    : search_(search), tally_(makeQuietLabel()), rule_(makeWrappingLabel()),
      candidates_(new QListWidget), f_(new QLineEdit), next_(makeButton(QString())) {
    candidates_->setObjectName("candidates");
    candidates_->setAccessibleName(tr("The frontier, oldest first"));
    candidates_->setMinimumHeight(70);
    f_->setObjectName("f");
    f_->setMinimumHeight(next_->sizeHint().height());
    f_->setPlaceholderText(tr("Or type its total, f"));
    f_->setAccessibleName(f_->placeholderText());
    f_->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"(\d{1,12}([.,]\d{0,20})?)"), this));
    next_->setAutoDefault(true); // so that Enter presses it
    FlatStyle::setPrimary(next_, true);
    QPushButton* stop = makeButton(tr("Stop the quiz"));
    QLabel* title = makeHeading(tr("Quiz"));
    title->setWordWrap(true);

    auto* buttons = new FlowLayout;
    buttons->addWidget(next_);
    buttons->addWidget(stop);
    auto* column = new QVBoxLayout(this);
    for (QLabel* label : {title, tally_, rule_})
        column->addWidget(label);
    column->addWidget(candidates_, 1);
    column->addWidget(f_);
    column->addLayout(buttons);

    const auto choose = [this](const QListWidgetItem* item) {
        pick(item->data(Qt::UserRole).toInt());
    };
    connect(candidates_, &QListWidget::itemClicked, this, choose);
    connect(candidates_, &QListWidget::itemActivated, this, choose);
    connect(f_, &QLineEdit::returnPressed, this, &QuizCard::answerWithF);
    connect(next_, &QPushButton::clicked, this, &QuizCard::goOn);
    connect(stop, &QPushButton::clicked, this, &QuizCard::end);
    connect(&search, &SearchRun::traceChanged, this, &QuizCard::followTrace);
}

void QuizCard::begin(bool onMap) {
    onMap_ = onMap;
    running_ = true;
    followTrace();
}

void QuizCard::end() {
    if (std::exchange(running_, false)) emit changed();
}

void QuizCard::followTrace() {
    if (!running_) return;
    quiz_.reset();
    if (search_.trace()) quiz_.emplace(search_.trace(), search_.position());
    ask();
}

void QuizCard::ask() {
    reply_.reset();
    candidates_->clear();
    f_->clear();
    if (quiz_ && !quiz_->over()) {
        search_.seek(quiz_->cursor());
        for (const int node : quiz_->candidates()) {
            QString text = describeCandidate(*search_.trace(), node);
            if (onMap_) text = tr("%1 is %2").arg(candidateLetter(candidates_->count()), text);
            (new QListWidgetItem(text, candidates_))->setData(Qt::UserRole, node);
        }
    }
    refresh();
}

void QuizCard::pick(int node) {
    if (quiz_ && asking() && node != Trace::none) showReply(quiz_->pick(node));
}

void QuizCard::answerWithF() {
    if (const auto f = readDecimal(f_->text().toStdString()); f && quiz_ && asking())
        showReply(quiz_->giveF(*f));
}

void QuizCard::showReply(const Quiz::Reply& reply) {
    reply_ = reply;
    search_.seek(search_.position() + 1); // the search takes its node
    refresh();
}

void QuizCard::goOn() {
    if (reply_) return ask();
    search_.seek(0);
    followTrace();
}

void QuizCard::refresh() {
    const bool finished = quiz_ && quiz_->over();
    if (quiz_) {
        rule_->setText(toQt(quiz_->rule()));
        tally_->setText(tr("Right so far: %1 of %2").arg(quiz_->score()).arg(quiz_->answered()));
    }
    candidates_->setEnabled(asking());
    f_->setEnabled(asking());
    f_->setVisible(search_.algorithm().usesF());
    next_->setText(!finished ? tr("Next question") : reply_ ? tr("See the score") : tr("Again"));
    next_->setEnabled(reply_ || (quiz_ && finished && quiz_->answered() > 0));
    emit changed();
    QWidget* inTurn = asking() ? static_cast<QWidget*>(candidates_) : next_;
    inTurn->setAccessibleDescription(remark().text);
    inTurn->setFocus();
}

Remark QuizCard::remark() const {
    if (!quiz_) return {tr("Starting the search...")};
    if (reply_)
        return {toQt(reply_->reason), reply_->right ? Remark::Mood::Good : Remark::Mood::Warning};
    if (!quiz_->over() && onMap_)
        return {tr("Question %1: which square will the search explore next? Click its letter on "
                   "the map, or its row in the list.")
                    .arg(quiz_->answered() + 1)};
    if (!quiz_->over())
        return {tr("Question %1: which node will the search explore next? Click its box in the "
                   "tree, or its row in the list.")
                    .arg(quiz_->answered() + 1)};
    if (quiz_->answered() == 0)
        return {tr("This search never has a choice to make. Try another puzzle or algorithm."),
                Remark::Mood::Warning};
    return {tr("Your score: %1 of %2.").arg(quiz_->score()).arg(quiz_->answered()),
            Remark::Mood::Good};
}

} // namespace statewalk::gui
