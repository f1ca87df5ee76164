#include "gui/search/tree_view.h"

#include "gui/parts/node_marks.h"
#include "gui/widgets/controls.h"
#include "paint/theme.h"
#include "search/trace/narration.h"

#include <QEvent>

#include <cmath>

namespace statewalk::gui {

TreeView::TreeView(SearchRun& search, Clock& clock, QWidget* parent)
    : PanZoomView(parent), search_(search), clock_(clock) {
    setAccessibleName(tr("Search tree"));
    offerAsPicture(this, tr("Search tree"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&search, &SearchRun::changed, this, &TreeView::refresh);
    connect(&clock, &Clock::tick, this, &TreeView::glideOn);
    connect(this, &PanZoomView::steered, this, [this] { setFollowing(false); });
    connect(this, &PanZoomView::zoomed, this, [this] {
        chosenScale_ = scale();
        heading_.reset();
    });
}

void TreeView::setActive(bool active) {
    active_ = active;
    refresh();
}

void TreeView::resizeEvent(QResizeEvent* /*event*/) {
    follow(false);
}

void TreeView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) follow(false);
}

double TreeView::readableScale() const {
    const double pixelsForEachPoint = window()->isFullScreen() ? 12 : 9.5; // a class sits far off
    return pixelsForEachPoint * font().pointSizeF() * widening_;
}

bool TreeView::atTheStart() const {
    return trace_->visitsBegunBy(cursor_) == 0;
}

bool TreeView::wantsOverview() const {
    return alwaysWhole_ || search_.position() == search_.length() || search_.hurrying();
}

void TreeView::refresh() {
    if (!active_) return;
    const auto trace = search_.length() > 0 ? search_.trace() : nullptr;
    const bool fresh = trace != trace_;
    const bool sameOverview = std::exchange(overview_, wantsOverview()) == wantsOverview();
    if (!fresh && sameOverview && cursor_ == search_.position()) return;
    trace_ = trace;
    cursor_ = search_.position();
    update();
    if (!trace_) return;
    if (fresh) {
        miniature_ = std::make_unique<Miniature>(trace_->puzzle()->stage());
        smallMiniature_ = std::make_unique<Miniature>(trace_->puzzle()->stage());
        candidates_.clear();
        const double aspect = miniature_->aspect(trace_->puzzle()->start());
        tallCard_ = TreePainter::cardFor(*trace_->puzzle(), aspect);
        widePictures_ = aspect > 1.4;
        selected_ = Trace::none;
        constexpr double mostWidening = 2;
        widening_ = std::min(TreePainter::crowdingOf(*trace_), mostWidening);
        following_ = true;
        chosenScale_.reset();
    }
    layouts_ = search_.layouts();
    const TreeLayout* before = std::exchange(layout_, &layouts_->at(*trace_, cursor_));
    const bool rearranged = fresh || before != layout_;
    measureGrowth();
    lookAt(centre(), scale());
    follow(!rearranged);
}

void TreeView::measureGrowth() {
    const int born = trace_->nodesBornBy(cursor_);
    grown_ = {};
    const bool withFirstStep = atTheStart();
    for (int depth = 0; depth < layout_->rowCount(); ++depth) {
        const auto isBorn = [=](const TreeLayout::Placed& placed) {
            return placed.node < born || (withFirstStep && depth == 1);
        };
        const auto row = layout_->row(depth);
        const auto leftmost = std::ranges::find_if(row, isBorn);
        if (leftmost == row.end()) break;
        const auto rightmost = std::find_if(row.rbegin(), row.rend(), isBorn);
        grown_ |= QRectF(leftmost->x - 0.5, (depth - 0.5) * rowPitch(),
                         rightmost->x - leftmost->x + 1, rowPitch());
    }
    if (grown_.isNull()) grown_ = {0, 0, 1, 1};
}

QPointF TreeView::placeOf(int node) const {
    return {layout_->x(node), trace_->nodes()[node].depth * rowPitch()};
}

/// Trees are far wider than they are deep, so from far off the rows are kept apart.
double TreeView::verticalScaleAt(double scale) const {
    const double filling = 0.94 * height() / grown_.height();
    return std::max(scale, std::min(filling, readableScale()));
}

void TreeView::setFollowing(bool following) {
    following_ = following;
    heading_.reset();
    chosenScale_.reset();
    follow(true);
}

void TreeView::setCandidates(std::vector<int> nodes) {
    if (nodes == candidates_) return;
    candidates_ = std::move(nodes);
    if (candidates_.empty())
        follow(true);
    else
        setFollowing(true);
}

void TreeView::setPresenting(bool presenting) {
    presenting_ = presenting;
    follow(false);
}

void TreeView::setLetters(bool withLetters) {
    if (std::exchange(withLetters_, withLetters) != withLetters) update();
}

void TreeView::select(int node) {
    selected_ = node;
    if (!active_) return; // behind the board, the tree is not laid out
    if (closeUp() != Trace::none) follow(false);
    if (node != Trace::none && !QRectF(rect()).contains(pixelOf(node))) {
        heading_.reset();
        lookAt(placeOf(node), scale());
    }
    update();
}

TreePainter TreeView::treePainter() const {
    const QSizeF pitch(scale(), verticalScale() * rowPitch());
    return {{*trace_, *layout_, *miniature_, *smallMiniature_, cursor_, toPixels({0, 0}), pitch,
             card_ * scale(), !candidates_.empty(), withLetters_, card_ == TreePainter::wideCard,
             following_ && !chosenScale_, closeUp()},
            rect()};
}

std::optional<print::Figure> TreeView::wholeTree() const {
    constexpr int mostNodes = 150;
    constexpr double longestSide = 5000;
    if (!trace_) return {};
    const double unit = readableScale();
    const QSizeF size = grown_.size() * unit;
    const int nodes = trace_->nodesBornBy(cursor_) - trace_->roundAt(cursor_).first;
    if (nodes > mostNodes || std::max(size.width(), size.height()) > longestSide) return {};
    return print::Figure{
        size, [size, unit, trace = trace_, layouts = layouts_, cursor = cursor_, card = card_,
               origin = grown_.topLeft() * -unit](QPainter& painter) {
            const Miniature boards(trace->puzzle()->stage());
            const Miniature smallBoards(trace->puzzle()->stage());
            const QSizeF pitch(unit, unit * TreePainter::rowPitch(*trace, card));
            TreePainter({*trace, layouts->at(*trace, cursor), boards, smallBoards, cursor, origin,
                         pitch, card * unit, false, false, card == TreePainter::wideCard},
                        QRect({}, size.toSize()))
                .paint(painter);
        }};
}

void TreeView::clicked(QPointF pixel) {
    if (!trace_) return;
    const int node = treePainter().nodeAt(pixel);
    const bool onFirstStep =
        atTheStart() && toPlace(pixel).y() > card_.height() / 2 && grown_.contains(toPlace(pixel));
    if (node == Trace::none && onFirstStep && candidates_.empty())
        search_.seek(trace_->wholeExpansionFrom(cursor_, 1));
    else
        emit nodeClicked(node);
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    if (!trace_) return;
    const TreePainter tree = treePainter();
    if (atTheStart()) tree.paintFirstStep(painter);
    tree.paint(painter);
    tree.highlight(painter, nodeInHand(*trace_, cursor_), QPen(inHandColour(), 3.5));
    tree.highlight(painter, selected_, QPen(theme().text, 2));
}

} // namespace statewalk::gui
