#include "gui/search/search_view.h"

#include "gui/play/commentary.h"
#include "gui/play/goal_thumbnail.h"
#include "gui/search/method_bar.h"
#include "gui/search/node_card.h"
#include "gui/search/node_marks.h"
#include "gui/search/search_board.h"
#include "gui/search/search_card.h"
#include "gui/search/tree_view.h"
#include "gui/widgets/controls.h"

#include "search/narration.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QStackedLayout>

namespace statewalk::gui {

SearchView::SearchView(const Workbench& bench)
    : bench_(bench), tree_(new TreeView(bench.search, bench.clock)), nodeCard_(new NodeCard(bench)),
      side_(new QStackedLayout) {
    auto* notice = new Notice;
    auto* searchCard = new SearchCard(bench.game, bench.search);

    auto* left = new QVBoxLayout;
    left->addWidget(new MethodBar(bench.game, bench.search));
    auto* commentary = new QHBoxLayout;
    commentary->addWidget(notice, 1);
    left->addLayout(commentary);
    commentary->addWidget(new GoalThumbnail(bench.game, this));
    left->addWidget(makeTreeCard(), 1);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(10);
    columns->addLayout(left, 3);
    columns->addLayout(side_, 1);
    side_->addWidget(searchCard);
    side_->addWidget(nodeCard_);

    connect(tree_, &TreeView::nodeClicked, this, &SearchView::inspect);
    connect(searchCard, &SearchCard::nodeChosen, this, &SearchView::inspect);
    connect(nodeCard_, &NodeCard::dismissed, this, [this] { inspect(Trace::none); });
    connect(&bench.search, &SearchRun::methodChanged, this, [this] {
        inspect(Trace::none);
        if (isVisible()) bench_.search.ensureStarted();
    });
    connect(&bench.search, &SearchRun::changed, this, [=, this] { notice->setRemark(remark()); });
    notice->setRemark(remark());
}

QWidget* SearchView::makeTreeCard() {
    QPushButton* follow = makeButton(tr("Follow"));
    follow->setToolTip(tr("Keep the node that is being expanded in sight"));
    follow->setCheckable(true);
    follow->setChecked(true);
    connect(follow, &QPushButton::toggled, tree_, &TreeView::setFollowing);
    connect(tree_, &TreeView::steered, follow, [=] { follow->setChecked(false); });
    connect(&bench_.search, &SearchRun::traceChanged, follow, [=] { follow->setChecked(true); });

    auto* legend = new RoleLegend(
        {Role::Frontier, Role::Expanded, Role::Duplicate, Role::CutOff, Role::Solution});
    QWidget* camera = tree_->makeButtons();
    camera->layout()->addWidget(follow);

    auto* card = new Card;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(8, 8, 8, 6);
    auto* pictures = new QStackedLayout;
    auto* header = new QHBoxLayout;
    column->addLayout(header);
    column->addLayout(pictures, 1);
    column->addWidget(legend);
    pictures->addWidget(tree_);
    pictures->addWidget(new SearchBoard(bench_.game, bench_.search, bench_.clock));
    header->addStretch();
    header->addWidget(camera);
    connect(pictures, &QStackedLayout::currentChanged, camera,
            [=](int index) { camera->setVisible(index == 0); });
    header->insertWidget(0, makePictureChoice(pictures));
    return card;
}

QWidget* SearchView::makePictureChoice(QStackedLayout* pictures) {
    QComboBox* choice = makeChoice(tr("Where to show the search"));
    choice->setObjectName("picture");
    choice->addItems({tr("Tree"), tr("Board")});
    connect(choice, &QComboBox::currentIndexChanged, this, [=, this](int index) {
        pictures->setCurrentIndex(index);
        setFocusProxy(pictures->currentWidget());
    });
    auto suitPuzzle = [this, choice, kind = std::string()]() mutable {
        const Puzzle& puzzle = *bench_.game.puzzle();
        if (std::exchange(kind, puzzle.kindName()) != puzzle.kindName())
            choice->setCurrentIndex(puzzle.stage()->showpiece() ? 1 : 0);
    };
    setFocusProxy(tree_);
    suitPuzzle();
    connect(&bench_.game, &Game::puzzleChanged, this, suitPuzzle);
    return choice;
}

void SearchView::showEvent(QShowEvent* /*event*/) {
    bench_.search.ensureStarted();
}

void SearchView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) return View::keyPressEvent(event);
    if (side_->currentWidget() == nodeCard_)
        inspect(Trace::none);
    else
        bench_.search.cancel();
}

void SearchView::inspect(int node) {
    tree_->select(node);
    if (node != Trace::none)
        nodeCard_->showNode(bench_.search.trace(), node, bench_.search.position());
    side_->setCurrentIndex(node == Trace::none ? 0 : 1);
}

Remark SearchView::remark() const {
    SearchRun& search = bench_.search;
    if (const auto obstacle = bench_.game.puzzle()->obstacle())
        return remarkOn(*obstacle, [this](const PuzzlePtr& mended) { bench_.game.open(mended); });
    if (!search.trace()) return {tr("Starting the search...")};

    const Trace& trace = *search.trace();
    const int cursor = search.position();
    if (cursor == search.length()) return remarkAtTheEnd();
    Remark remark{toQt(search.stride() == SearchRun::Stride::Line
                           ? narrateEvent(trace, cursor)
                           : narrateExpansion(trace, cursor))};
    if (trace.at(cursor).generated == 0 && trace.at(cursor).event == Event::Start)
        remark.text += ' ' + tr("Press Play, or step, to watch the search.");
    if (search.searching()) {
        remark.text += ' ' + tr("Far ahead, the search is still running.");
        remark.offers = {{tr("Cancel"), [&search] { search.cancel(); }}};
    }
    return remark;
}

Remark SearchView::remarkAtTheEnd() const {
    SearchRun& search = bench_.search;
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
        return {(sentences << toQt(outcome.reason)).join(' '), Remark::Mood::Warning};

    const auto play = [this] {
        showOnBoard(bench_, bench_.game.puzzle(), bench_.search.outcome().path, 0);
        bench_.game.timeline().togglePlaying();
    };
    return {
        (sentences << verdict()).join(' '), Remark::Mood::Good, {{tr("Play the solution"), play}}};
}

QString SearchView::verdict() const {
    const Outcome& outcome = bench_.search.outcome();
    const Puzzle& puzzle = *bench_.game.puzzle();
    const QString found =
        tr("It found a solution of %1.").arg(toQt(puzzle.sayLength(outcome.path)));
    if (outcome.optimal) return found + ' ' + tr("This method guarantees that none is better.");
    const Advice best = bench_.game.coach().adviceFor(puzzle.start());
    if (best.proven() && cheaper(best.atMost, outcome.path.cost()))
        return found + ' ' + tr("The best is %1.").arg(toQt(puzzle.sayCost(best.atMost)));
    return found + ' ' + tr("This method does not guarantee the best.");
}

} // namespace statewalk::gui
