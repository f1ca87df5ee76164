#include "gui/search/search_view.h"

#include "gui/parts/commentary.h"
#include "gui/parts/goal_thumbnail.h"
#include "gui/parts/node_marks.h"
#include "gui/search/method_bar.h"
#include "gui/search/node_card.h"
#include "gui/search/quiz_card.h"
#include "gui/search/search_board.h"
#include "gui/search/search_card.h"
#include "gui/search/table_panel.h"
#include "gui/search/tree_view.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/flow_layout.h"
#include "search/trace/narration.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>

namespace statewalk::gui {

SearchView::SearchView(const ViewContext& context)
    : context_(context), tree_(new TreeView(context.search, context.clock)),
      board_(new SearchBoard(context.session, context.search, context.clock)),
      searchCard_(new SearchCard(context.session, context.search)),
      table_(new TablePanel(context.search)), nodeCard_(new NodeCard(context)),
      quiz_(new QuizCard(context.search)), notice_(new Notice), side_(new QStackedLayout) {

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    auto* left = new QVBoxLayout;
    left->addWidget(makeEstimatesNote());
    auto* commentary = new QHBoxLayout;
    commentary->addWidget(notice_, 1);
    left->addLayout(commentary);
    commentary->addWidget(new GoalThumbnail(context.session, this));
    left->addWidget(makeTreeCard(), 1);
    auto* columns = new QHBoxLayout;
    whole->addLayout(columns, 1);
    columns->setSpacing(10);
    columns->addLayout(left, 6);
    columns->addLayout(side_);
    side_->addWidget(searchCard_);
    side_->addWidget(table_);
    side_->addWidget(nodeCard_);
    side_->addWidget(quiz_);
    const auto arrange = [this, columns] {
        columns->setStretchFactor(side_, tableButton_->isChecked() ? 5 : 2);
        if (!quiz_->running()) inspect(Trace::none);
    };
    connect(tableButton_, &QPushButton::toggled, this, arrange);
    arrange();

    board_->setLive(true);
    connect(tree_, &TreeView::nodeClicked, this, &SearchView::inspect);
    connect(searchCard_, &SearchCard::nodeChosen, this, &SearchView::inspect);
    connect(nodeCard_, &NodeCard::dismissed, this, [this] { inspect(Trace::none); });
    connect(&context.search, &SearchRun::methodChanged, this, [this] {
        inspect(Trace::none);
        if (active()) context_.search.ensureStarted();
    });
    connect(&context.search, &SearchRun::changed, this, [this] {
        // The card tells of its node as it was then.
        if (side_->currentWidget() == nodeCard_ && context_.search.position() != inspectedAt_)
            inspect(Trace::none);
        comment();
    });
    connect(side_, &QStackedLayout::currentChanged, this, &SearchView::activateParts);
    connect(pictureChoice_, &QComboBox::currentIndexChanged, this, &SearchView::activateParts);
    connect(quiz_, &QuizCard::changed, this, &SearchView::followQuiz);
    connect(pictureChoice_, &QComboBox::currentIndexChanged, this, &SearchView::comment);
    comment();
}

QWidget* SearchView::controls() {
    return new MethodBar(context_.session, context_.search);
}

Playable* SearchView::playable() {
    return quiz_->running() ? nullptr : &context_.search;
}

SearchView::~SearchView() {
    side_->disconnect(this); // its cards leave it one by one as they are deleted
}

void SearchView::startQuiz() {
    inspect(Trace::none);
    pictureChoice_->setCurrentIndex(0);
    quiz_->begin();
}

void SearchView::followQuiz() {
    const bool wasInQuiz = std::exchange(inQuiz_, quiz_->running());
    side_->setCurrentWidget(quiz_->running() ? quiz_ : usualCard());
    tableButton_->setEnabled(!quiz_->running());
    tree_->setHidingF(quiz_->asking());
    comment();
    if (!active() || wasInQuiz == inQuiz_) return;
    emit playableChanged();
    setFocus();
}

void SearchView::comment() {
    notice_->setRemark(remark());
    focusProxy()->setAccessibleDescription(notice_->remark().text);
}

QWidget* SearchView::makeEstimatesNote() {
    QLabel* label = makeQuietLabel();
    label->setObjectName("estimatesNote");
    label->setWordWrap(true);
    label->setParent(this);
    const auto explain = [this, label] {
        label->setText(toQt(
            context_.session.puzzle()->stage()->noteOnEstimates(context_.search.heuristicInUse())));
        label->setHidden(label->text().isEmpty());
    };
    connect(&context_.search, &SearchRun::methodChanged, label, explain);
    explain();
    return label;
}

QWidget* SearchView::makeTreeCard() {
    QPushButton* follow = makeButton(tr("Follow"));
    follow->setToolTip(tr("Keep the node that is being expanded in sight"));
    follow->setCheckable(true);
    follow->setChecked(true);
    connect(follow, &QPushButton::toggled, tree_, &TreeView::setFollowing);
    connect(tree_, &TreeView::steered, follow, [=] { follow->setChecked(false); });
    connect(&context_.search, &SearchRun::traceChanged, follow, [=] { follow->setChecked(true); });

    auto* legend = new RoleLegend(
        {Role::Frontier, Role::Expanded, Role::Duplicate, Role::CutOff, Role::Solution});
    QWidget* camera = tree_->makeButtons();
    camera->layout()->addWidget(follow);

    auto* card = new Card;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(8, 8, 8, 6);
    auto* pictures = new QStackedLayout;
    auto* header = new FlowLayout;
    column->addLayout(header);
    column->addLayout(pictures, 1);
    column->addWidget(legend);
    pictures->addWidget(tree_);
    pictures->addWidget(board_);
    header->addWidget(makePictureChoice(pictures));
    header->addWidget(makeTableButton());
    header->addWidget(makeButton(context_.actions.quiz));
    header->addStretch();
    header->addWidget(camera);
    camera->setHidden(pictures->currentIndex() != 0);
    connect(pictures, &QStackedLayout::currentChanged, camera,
            [=](int index) { camera->setVisible(index == 0); });

    return card;
}

QWidget* SearchView::makePictureChoice(QStackedLayout* pictures) {
    QComboBox* choice = pictureChoice_ = makeChoice(tr("Where to show the search"));
    choice->setObjectName("picture");
    choice->addItems({tr("Tree"), tr("Board")});
    connect(choice, &QComboBox::currentIndexChanged, this, [=, this](int index) {
        pictures->setCurrentIndex(index);
        setFocusProxy(pictures->currentWidget());
    });
    auto suitPuzzle = [this, choice, kind = std::string()]() mutable {
        const Puzzle& puzzle = *context_.session.puzzle();
        if (std::exchange(kind, puzzle.kindName()) != puzzle.kindName())
            choice->setCurrentIndex(puzzle.stage()->showpiece() ? 1 : 0);
    };
    setFocusProxy(tree_);
    suitPuzzle();
    connect(&context_.session, &PlaySession::puzzleChanged, this, suitPuzzle);
    return choice;
}

QWidget* SearchView::makeTableButton() {
    tableButton_ = makeButton(tr("Table"));
    tableButton_->setObjectName("showTable");
    tableButton_->setToolTip(tr("Show the search as a written table, in place of the pseudo-code"));
    tableButton_->setCheckable(true);
    auto suitPuzzle = [this, kind = std::string()]() mutable {
        const Puzzle& puzzle = *context_.session.puzzle();
        if (std::exchange(kind, puzzle.kindName()) != puzzle.kindName())
            tableButton_->setChecked(
                puzzle.stage()->showpiece().value_or(FeaturedSearch()).withTable);
    };
    suitPuzzle();
    connect(&context_.session, &PlaySession::puzzleChanged, this, suitPuzzle);
    return tableButton_;
}

QWidget* SearchView::usualCard() const {
    if (tableButton_->isChecked()) return table_;
    return searchCard_;
}

bool SearchView::showsTree() const {
    return pictureChoice_->currentIndex() == 0;
}

QWidgetList SearchView::pictures() const {
    if (showsTree()) return {tree_};
    return {board_};
}

void SearchView::activateParts() {
    tree_->setActive(active() && showsTree());
    board_->setActive(active() && !showsTree());
    searchCard_->setActive(active() && side_->currentWidget() == searchCard_);
    table_->setActive(active() && side_->currentWidget() == table_);
}

void SearchView::activeChanged() {
    activateParts();
    if (active())
        context_.search.ensureStarted();
    else
        quiz_->end();
}

void SearchView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) return View::keyPressEvent(event);
    if (quiz_->running())
        quiz_->end();
    else if (side_->currentWidget() == nodeCard_)
        inspect(Trace::none);
    else if (context_.search.searching())
        context_.search.cancel();
    else
        event->ignore();
}

void SearchView::inspect(int node) {
    if (quiz_->running()) return quiz_->pick(node);
    tree_->select(node);
    inspectedAt_ = context_.search.position();
    if (node != Trace::none) nodeCard_->showNode(context_.search.trace(), node, inspectedAt_);
    side_->setCurrentWidget(node == Trace::none ? usualCard() : nodeCard_);
}

Remark SearchView::remark() const {
    SearchRun& search = context_.search;
    if (const auto obstacle = context_.session.puzzle()->obstacle())
        return remarkOn(*obstacle,
                        [this](const PuzzlePtr& mended) { context_.session.open(mended); });
    if (quiz_->running()) return quiz_->remark();
    if (search.failed()) return {toQt(search.outcome().reason), Remark::Mood::Warning};
    if (!search.trace()) return {tr("Starting the search...")};

    const Trace& trace = *search.trace();
    const int cursor = search.position();
    if (cursor == search.length()) return remarkAtTheEnd();
    Remark remark{toQt(search.stride() == SearchRun::Stride::Line
                           ? narrateEvent(trace, cursor)
                           : narrateExpansion(trace, cursor))};
    // The board shows no node's number.
    if (const int node = nodeInHand(trace, cursor); node != Trace::none &&
                                                    pictureChoice_->currentIndex() != 0 &&
                                                    !trace.puzzle()->statesHaveNames())
        remark.text =
            tr("At %1: %2")
                .arg(toQt(trace.puzzle()->writeState(trace.nodes()[node].state)), remark.text);
    if (trace.at(cursor).generated == 0 && trace.at(cursor).event == Event::Start)
        remark.text += ' ' + tr("Press Watch to see the search.");
    if (search.searching()) {
        remark.text += ' ' + tr("Far ahead, the search is still running.");
        remark.offers = {{tr("Cancel"), [&search] { search.cancel(); }}};
    }
    return remark;
}

Remark SearchView::remarkAtTheEnd() const {
    SearchRun& search = context_.search;
    const Trace& trace = *search.trace();
    const Outcome& outcome = search.outcome();
    QStringList sentences;
    if (trace.capped())
        sentences << tr("Only the first %L1 nodes are drawn. Beyond them the search went on, to "
                        "%L2 expanded and %L3 generated.")
                         .arg(trace.nodes().size())
                         .arg(outcome.counters.expanded)
                         .arg(outcome.counters.generated);
    if (search.searching())
        return {.text = sentences.join(' '),
                .offers = {{tr("Cancel"), [&search] { search.cancel(); }}},
                .progress = 0};
    if (!outcome.solved())
        return {(sentences << toQt(outcome.reason)).join(' '),
                outcome.status == Status::Explored ? Remark::Mood::Good : Remark::Mood::Warning};

    const auto play = [this] {
        showOnBoard(context_, context_.session.puzzle(), context_.search.outcome().path, 0);
        context_.session.timeline().togglePlaying();
    };
    return {
        (sentences << verdict()).join(' '), Remark::Mood::Good, {{tr("Play the solution"), play}}};
}

QString SearchView::verdict() const {
    const Outcome& outcome = context_.search.outcome();
    const Puzzle& puzzle = *context_.session.puzzle();
    const QString found =
        tr("It found a solution of %1.").arg(toQt(puzzle.sayLength(outcome.path)));
    if (outcome.optimal) return found + ' ' + tr("This method guarantees that none is better.");
    const DistanceBounds best = context_.session.optimalCost();
    if (best.proven() && cheaper(best.atMost, outcome.path.cost()))
        return found + ' ' + tr("The best is %1.").arg(toQt(puzzle.sayCost(best.atMost)));
    return found + ' ' + tr("This method does not guarantee the best.");
}

} // namespace statewalk::gui
