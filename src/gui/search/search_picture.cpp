#include "gui/search/search_picture.h"

#include "gui/parts/goal_thumbnail.h"
#include "gui/parts/node_marks.h"
#include "gui/search/marked_board.h"
#include "gui/search/solution_boards.h"
#include "gui/search/tree_view.h"
#include "gui/search/waiting_column.h"
#include "gui/widgets/controls.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include "session/problems.h"
#include <algorithm>

namespace statewalk::gui {
namespace {

/// The marks that this search's nodes get at some time. A map has none for a duplicate.
std::vector<Role> marksOf(const Trace& trace, bool inTree) {
    const auto occurs = [&](Role role) {
        return std::ranges::any_of(trace.nodes(), [=](const Trace::Entry& entry) {
            return entry.fate == role || (role == Role::CutOff && entry.dropped != Trace::never);
        });
    };
    std::vector<Role> roles{Role::Frontier, Role::Expanded};
    if (inTree && occurs(Role::Duplicate)) roles.push_back(Role::Duplicate);
    if (occurs(Role::CutOff)) roles.push_back(Role::CutOff);
    if (trace.outcome().solved() || (trace.capped() && !inTree)) roles.push_back(Role::Solution);
    return roles;
}

/// The pictures of a user's states are often wide, so even a modest tree ends as dots.
bool endsAsDots(const Trace& trace) {
    constexpr std::size_t mostBoxes = 20;
    return isWrittenInProlog(*trace.puzzle()) && trace.nodes().size() > mostBoxes;
}

QStringList keyToLetters(const Algorithm& algorithm) {
    QStringList key{SearchPicture::tr("g: so far")};
    if (algorithm.usesHeuristic) key << SearchPicture::tr("h: to go");
    if (algorithm.usesF()) key << SearchPicture::tr("f: total");
    return key;
}

/// Explains the labels in the tree by an example, which is the second of the first moves.
QStringList keyToMoves(const Trace& trace) {
    const Puzzle& puzzle = *trace.puzzle();
    if (!TreePainter::labelsMoves(puzzle) || trace.nodes().size() < 3) return {};
    const Trace::Entry& example = trace.nodes()[2];
    if (example.parent == Trace::none) return {};
    return {SearchPicture::tr("In the tree, %1 is a move such as “%2”")
                .arg(toQt(TreePainter::moveLabel(trace, 2)),
                     toQt(puzzle.describeMove(trace.nodes()[example.parent].state, example.move)))};
}

QStringList keyToTowns(const Trace& trace) {
    const Algorithm& algorithm = trace.algorithm();
    QStringList key{SearchPicture::tr("Circled: order of exploring")};
    if (algorithm.usesF() && trace.weight() == 1 && trace.heuristic().name != "zero")
        return key << SearchPicture::tr("so far + to go (an estimate) = total");
    if (algorithm.usesHeuristic && trace.heuristic().name != "zero")
        key << SearchPicture::tr("“To go” is an estimate");
    return key;
}

} // namespace

SearchPicture::SearchPicture(const ViewContext& context)
    : session_(context.session), search_(context.search),
      tree_(new TreeView(context.search, context.clock)),
      board_(new MarkedBoard(context.session, context.search, context.clock)),
      solution_(new SolutionBoards), goal_(new QWidget), waiting_(new WaitingColumn),
      legend_(new RoleLegend({})), estimatesNote_(makeQuietLabel()) {
    legend_->setObjectName("searchLegend");
    estimatesNote_->setObjectName("estimatesNote");
    estimatesNote_->setWordWrap(true);
    estimatesNote_->setIndent(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(5, 5, 5, 3);
    column->setSpacing(0);
    pictures_ = new QHBoxLayout;
    column->addLayout(pictures_, 1);
    pictures_->addWidget(board_, 1);
    pictures_->addWidget(tree_, 1);
    auto* holder = new QVBoxLayout(goal_); // the thumbnail hides itself if there is no picture
    holder->setContentsMargins({});
    holder->addWidget(new GoalThumbnail(session_, goal_, Qt::Vertical), 0,
                      Qt::AlignTop | Qt::AlignHCenter);
    holder->addWidget(waiting_, 1);
    pictures_->addWidget(goal_);
    pictures_->addWidget(solution_, 1);
    column->addWidget(legend_);
    column->addWidget(estimatesNote_);
    board_->setLive(true);
    connect(context.actions.present, &QAction::toggled, tree_, &TreeView::setPresenting);
    connect(context.actions.present, &QAction::toggled, this, &SearchPicture::refreshWaiting);
    tree_->setPresenting(context.actions.present->isChecked());
    addFollowButton();
    connect(tree_, &TreeView::nodeClicked, this, &SearchPicture::nodeClicked);
    connect(board_, &MarkedBoard::candidateClicked, this, &SearchPicture::nodeClicked);
    connect(&search_, &SearchRun::traceChanged, this, &SearchPicture::refreshLegend);
    connect(&search_, &SearchRun::methodChanged, this, &SearchPicture::refreshEstimatesNote);
    connect(&search_, &SearchRun::changed, this, &SearchPicture::refreshSolution);
    connect(&search_, &SearchRun::changed, this, &SearchPicture::refreshWaiting);
    showTree(true);
}

void SearchPicture::addFollowButton() {
    QPushButton* follow = makeButton(tr("Follow the search"));
    follow->setObjectName("follow");
    auto* corners = new QGridLayout(tree_);
    corners->setContentsMargins(4, 4, 4, 4);
    corners->setSizeConstraint(QLayout::SetNoConstraint);
    corners->addWidget(follow, 0, 0, Qt::AlignTop | Qt::AlignLeft);
    follow->hide();
    connect(tree_, &TreeView::steered, follow, &QWidget::show);
    connect(tree_, &TreeView::zoomed, follow, &QWidget::show);
    connect(&search_, &SearchRun::traceChanged, follow, &QWidget::hide);
    connect(follow, &QPushButton::clicked, this, [this, follow] {
        tree_->setFocus();
        tree_->setFollowing(true);
        follow->hide();
    });
}

void SearchPicture::setActive(bool active) {
    active_ = active;
    arrange();
}

void SearchPicture::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void SearchPicture::arrange() {
    constexpr int narrowestForBoth = 620;
    const bool withTree = showsTree_ || (width() >= narrowestForBoth &&
                                         !session_.puzzle()->stage()->showsEveryState());
    board_->setHidden(showsTree_);
    tree_->setVisible(withTree);
    tree_->setAlwaysWhole(!showsTree_); // the board shows the node in hand
    tree_->setActive(active_ && withTree);
    board_->setActive(active_ && !showsTree_);
    refreshLegend();
    refreshSolution();
    refreshWaiting();
}

void SearchPicture::setLetters(bool withLetters) {
    if (std::exchange(withLetters_, withLetters) == withLetters) return;
    tree_->setLetters(withLetters);
    refreshLegend();
}

void SearchPicture::setQuiz(bool running, const std::vector<int>& candidates) {
    if (std::exchange(inQuiz_, running) != running) board_->setLive(!running);
    const std::vector<int> none;
    tree_->setCandidates(tree_->isHidden() ? none : candidates);
    board_->setCandidates(tree_->isHidden() ? candidates : none);
    refreshWaiting();
}

/// The column would give the quiz's answers away, and it never takes the close-up's own room.
void SearchPicture::refreshWaiting() {
    constexpr int margins = 20;
    constexpr int narrowest = TreeView::narrowestForCloseUp + WaitingColumn::columnWidth + margins;
    const bool wanted = active_ && showsTree_ && !inQuiz_ && width() >= narrowest &&
                        search_.trace() && !search_.pastRecording() && tree_->suitsCloseUp();
    if (wanted) waiting_->showFrontier(search_.trace(), search_.position());
    waiting_->setVisible(wanted);
}

/// The whole of a deep tree is too small to read, so its solution is shown large beside it. For a
/// puzzle in Prolog, whose editor takes half of the width, there is room under the tree.
void SearchPicture::refreshSolution() {
    constexpr int fewestMoves = 5;
    constexpr int mostMovesUnder = 11;
    constexpr int narrowestForBeside = 800;
    const Outcome& outcome = search_.outcome();
    const Trace* trace = search_.trace().get();
    const int moves = outcome.path.length();
    const bool beside = width() >= narrowestForBeside;
    const bool wanted =
        active_ && showsTree() && trace && search_.position() == search_.length() &&
        outcome.solved() && !trace->puzzle()->statesHaveNames() &&
        (beside ? (moves >= fewestMoves || endsAsDots(*trace)) && moves <= SolutionBoards::mostMoves
                : endsAsDots(*trace) && moves <= mostMovesUnder);
    const auto direction = wanted && !beside ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight;
    pictures_->setDirection(direction);
    if (wanted && solution_->isHidden())
        solution_->setSolution(*search_.trace()->puzzle(), outcome.path);
    solution_->setVisible(wanted);
    goal_->setVisible(!wanted && showsTree_);
}

void SearchPicture::showTree(bool tree) {
    const bool hadFocus = shown()->hasFocus();
    showsTree_ = tree;
    setFocusProxy(shown());
    arrange();
    if (hadFocus) setFocus();
    refreshEstimatesNote();
}

QWidget* SearchPicture::shown() const {
    return showsTree_ ? static_cast<QWidget*>(tree_) : board_;
}

void SearchPicture::refreshLegend() {
    const Trace* trace = search_.trace().get();
    if (!active_ || !trace) return; // the old legend stays, so that the picture keeps its size
    legend_->setWithTries(!showsTree_ && MarkedBoard::marksTries(*trace));
    if (!tree_->isHidden()) {
        QStringList key = withLetters_ ? keyToLetters(trace->algorithm()) : QStringList();
        if (!showsTree_) key << keyToMoves(*trace);
        if (endsAsDots(*trace)) key << tr("Click a dot to see its state");
        return legend_->setEntries(marksOf(*trace, true), key);
    }
    const auto stage = trace->puzzle()->stage();
    if (!stage->showsEveryState()) return legend_->setEntries({});
    if (stage->showsFindings())
        legend_->setEntries(marksOf(*trace, false), keyToTowns(*trace), RoleLegend::Look::Towns);
    else
        legend_->setEntries(marksOf(*trace, false), {}, RoleLegend::Look::Squares);
}

void SearchPicture::refreshEstimatesNote() {
    estimatesNote_->setText(
        toQt(session_.puzzle()->stage()->noteOnEstimates(search_.heuristicInUse())));
    estimatesNote_->setHidden(estimatesNote_->text().isEmpty());
}

} // namespace statewalk::gui
