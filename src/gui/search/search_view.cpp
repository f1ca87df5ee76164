#include "gui/search/search_view.h"

#include "gui/search/code_panel.h"
#include "gui/search/frontier_card.h"
#include "gui/search/method_bar.h"
#include "gui/search/narrator.h"
#include "gui/search/node_card.h"
#include "gui/search/quiz_card.h"
#include "gui/search/search_picture.h"
#include "gui/search/table_panel.h"
#include "gui/search/tree_view.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QSplitter>

namespace statewalk::gui {
namespace {

enum PictureIndex { TreeIndex, BoardIndex };

QWidget* makeCodeCard(SearchRun& search) {
    QLabel* words = makeQuietLabel(SearchView::tr("Frontier: waiting to be explored.") + '\n' +
                                   SearchView::tr("Successor: one move away."));
    words->setAlignment(Qt::AlignTop);
    return makeCard({new CodePanel(search), words});
}

} // namespace

SearchView::SearchView(const ViewContext& context)
    : context_(context), panels_(context.panels), narrator_(new Narrator(context)),
      picture_(new SearchPicture(context)), code_(makeCodeCard(context.search)),
      frontier_(new FrontierCard(context.session, context.search)),
      table_(new TablePanel(context.search)), nodeCard_(new NodeCard(context)),
      quiz_(new QuizCard(context.search)),
      pictureChoice_(makeChoice(tr("Where to show the search"))), side_(new QWidget),
      columns_(new QSplitter), aboveTable_(new QVBoxLayout) {
    layOut();
    controls_ = makeControls();
    setFocusProxy(picture_);

    for (const QAction* panel : {panels_.code, panels_.frontier, panels_.table})
        connect(panel, &QAction::toggled, this, [this] {
            dividedByHand_ = false;
            inspect(Trace::none);
            arrange();
        });
    connect(columns_, &QSplitter::splitterMoved, this, [this] { dividedByHand_ = true; });
    context.actions.quiz->setCheckable(true);
    connect(context.actions.present, &QAction::toggled, this, [this] {
        arrange();
        comment();
    });
    connect(table_, &TablePanel::roomWantedChanged, this, &SearchView::placeTable);
    connect(picture_, &SearchPicture::nodeClicked, this, &SearchView::inspect);
    connect(frontier_, &FrontierCard::nodeChosen, this, &SearchView::inspect);
    connect(nodeCard_, &NodeCard::dismissed, this, [this] { inspect(Trace::none); });
    connect(&context.search, &SearchRun::methodChanged, this, [this] {
        inspect(Trace::none);
        if (active()) context_.search.ensureStarted();
    });
    connect(&context.search, &SearchRun::changed, this, [this] {
        // The card tells of its node as it was then.
        if (inspectedAt_ && inspectedAt_ != context_.search.position()) inspect(Trace::none);
        comment();
    });
    connect(&context.session, &PlaySession::puzzleChanged, this, &SearchView::suitPuzzle);
    connect(&context.session, &PlaySession::changed, this, &SearchView::comment);
    connect(quiz_, &QuizCard::changed, this, &SearchView::followQuiz);
    suitPuzzle();
    arrange();
}

void SearchView::layOut() {
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(5);
    whole->addWidget(narrator_);
    whole->addWidget(columns_, 1);
    columns_->setObjectName("pictureAndPanels");
    columns_->setHandleWidth(8);
    columns_->setChildrenCollapsible(false);
    columns_->addWidget(picture_);
    columns_->addWidget(side_);

    auto* side = new QVBoxLayout(side_);
    side->setContentsMargins({});
    side->addLayout(aboveTable_);
    side->addWidget(table_, 1);
    aboveTable_->addWidget(code_);
    for (QWidget* card : QWidgetList{frontier_, nodeCard_, quiz_})
        aboveTable_->addWidget(card, 1);
}

QWidget* SearchView::makeControls() {
    QWidget* zoomButtons = picture_->tree().makeButtons();
    pictureChoice_->setObjectName("picture");
    pictureChoice_->addItems({tr("Tree"), tr("Board")});
    connect(pictureChoice_, &QComboBox::currentIndexChanged, this, [this, zoomButtons](int index) {
        inspect(Trace::none);
        picture_->showTree(index == TreeIndex);
        dividedByHand_ = false;
        placeTable();
        zoomButtons->setEnabled(index == TreeIndex);
        narrator_->setBesideTree(index == TreeIndex);
        comment();
    });
    return new MethodBar(context_.session, context_.search, *context_.actions.writeHeuristic,
                         {pictureChoice_, makeButton(context_.actions.quiz),
                          new MoreButton(panels_, context_.search, zoomButtons)});
}

void SearchView::suitPuzzle() {
    const Puzzle& puzzle = *context_.session.puzzle();
    if (std::exchange(kind_, puzzle.kindName()) == puzzle.kindName()) return;
    dividedByHand_ = false;
    quiz_->end(); // another kind of puzzle is asked about in another picture
    const auto stage = puzzle.stage();
    pictureChoice_->setItemText(BoardIndex, stage->showsEveryState() ? tr("Map") : tr("Board"));
    pictureChoice_->setCurrentIndex(stage->showpiece() ? BoardIndex : TreeIndex);
    picture_->showTree(picture_->showsTree()); // a new board may need the tree beside it, or not
    narrator_->setBesideTree(picture_->showsTree());
    comment();
}

void SearchView::arrange() {
    const bool quiz = quiz_->running(); // the frontier and the table would give its answers away
    const bool code = panels_.code->isChecked();
    const bool node = inspectedAt_.has_value();
    const bool frontier = panels_.frontier->isChecked() && !quiz && !node;
    const bool table = panels_.table->isChecked() && !quiz;
    const std::vector<std::pair<QWidget*, bool>> wanted{
        {code_, code}, {frontier_, frontier}, {nodeCard_, node}, {quiz_, quiz}, {table_, table}};
    for (const auto& [card, shown] : wanted)
        if (!shown) card->hide(); // first, so that the window never has to grow
    sizeType();
    aboveTable_->setDirection(table ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    for (const auto& [card, shown] : wanted)
        if (shown) card->show();
    // Above the table, the frontier needs half of the height to show more than one board.
    auto* side = static_cast<QBoxLayout*>(side_->layout());
    side->setStretchFactor(aboveTable_, table && frontier ? 1 : 0);
    side_->setVisible(code || frontier || node || quiz || table);
    frontier_->setActive(active() && frontier);
    table_->setActive(active() && table);
    picture_->setLetters(!side_->isHidden());
    placeTable();
}

/// While presenting, the class must be able to read the sentence, the pseudo-code and the quiz.
void SearchView::sizeType() {
    const auto larger = [this](double factor, bool hasRoom) {
        QFont type; // it follows the window's, unless it is given a size
        if (hasRoom && context_.actions.present->isChecked())
            type.setPointSizeF(QApplication::font().pointSizeF() * factor);
        return type;
    };
    narrator_->setType(larger(1.4, true));
    code_->setFont(larger(1.3, !quiz_->running() && !panels_.table->isChecked()));
    quiz_->setFont(larger(1.3, !panels_.code->isChecked()));
}

/// A table that is the only panel gets the room that it needs, on the side where the picture
/// stays larger.
void SearchView::placeTable() {
    if (dividedByHand_) return;
    const bool table = !table_->isHidden();
    const bool alone = table && code_->isHidden() && frontier_->isHidden() && nodeCard_->isHidden();
    const QSize room(width(), height() - narrator_->height());
    const QSize taken =
        table_->roomWanted().boundedTo({room.width() * 42 / 100, room.height() * 36 / 100});
    bool under = false;
    if (alone && !picture_->showsTree()) {
        const Puzzle& puzzle = *context_.session.puzzle();
        const Point shape = puzzle.stage()->picture(Moment::still(puzzle.start())).size;
        const auto scaleIn = [=](int across, int down) {
            return std::min(across / shape.x, down / shape.y);
        };
        // A narrow table is all in sight beside the picture, which is worth a slightly smaller map.
        const double margin = table_->roomWanted().width() <= room.width() * 6 / 10 ? 1.25 : 1;
        under = scaleIn(room.width(), room.height() - taken.height()) >
                margin * scaleIn(room.width() - taken.width(), room.height());
    }
    table_->setLow(under);
    columns_->setOrientation(under ? Qt::Vertical : Qt::Horizontal);
    columns_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    const int whole = under ? room.height() : room.width();
    const int wanted = under ? taken.height() : taken.width();
    const int share = alone ? wanted : table ? whole * 5 / 9 : whole * 2 / 7;
    columns_->setSizes({whole - share, share});
}

void SearchView::resizeEvent(QResizeEvent* /*event*/) {
    placeTable();
}

Playable* SearchView::playable() {
    return quiz_->running() ? nullptr : &context_.search;
}

QWidgetList SearchView::pictures() const {
    return {picture_->shown()};
}

void SearchView::startQuiz() {
    if (quiz_->running()) return quiz_->end();
    inspect(Trace::none);
    // Squares are easier to find on their map than in a tree, and the map gives no total away.
    const auto stage = context_.session.puzzle()->stage();
    const bool onMap = stage->showsEveryState() && !stage->showsFindings();
    pictureChoice_->setCurrentIndex(onMap ? BoardIndex : TreeIndex);
    quiz_->begin(onMap);
}

void SearchView::followQuiz() {
    const bool wasInQuiz = std::exchange(inQuiz_, quiz_->running());
    arrange();
    context_.actions.quiz->setChecked(inQuiz_);
    pictureChoice_->setEnabled(!inQuiz_);
    picture_->setQuiz(inQuiz_, quiz_->candidates());
    comment();
    if (!active() || wasInQuiz == inQuiz_) return;
    emit playableChanged();
    setFocus();
}

void SearchView::comment() {
    if (!active()) return;
    narrator_->refresh(quiz_->running() ? std::optional(quiz_->remark()) : std::nullopt);
    picture_->shown()->setAccessibleDescription(narrator_->text());
}

void SearchView::activeChanged() {
    picture_->setActive(active());
    arrange();
    if (active())
        context_.search.ensureStarted();
    else
        quiz_->end();
    comment();
}

void SearchView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) return View::keyPressEvent(event);
    if (quiz_->running())
        quiz_->end();
    else if (inspectedAt_)
        inspect(Trace::none);
    else if (context_.search.searching())
        context_.search.cancel();
    else
        event->ignore();
}

void SearchView::inspect(int node) {
    if (quiz_->running()) return quiz_->pick(node);
    if (node == Trace::none && !inspectedAt_) return;
    picture_->tree().select(node);
    inspectedAt_.reset();
    if (node != Trace::none) {
        inspectedAt_ = context_.search.position();
        nodeCard_->showNode(context_.search.trace(), node, context_.search.position());
    }
    arrange();
}

} // namespace statewalk::gui
