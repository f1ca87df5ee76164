#include "gui/search/tree_view.h"

#include "gui/parts/node_marks.h"
#include "gui/widgets/controls.h"
#include "paint/theme.h"
#include "search/trace/narration.h"
#include <QEvent>

namespace statewalk::gui {
namespace {

/// The distance from one row to the next, when neighbouring nodes are 1 unit apart.
double rowPitch(const Trace& trace, QSizeF card) {
    return card.height() + (trace.puzzle()->costsAreEqual() ? 0.3 : 0.5); // costs need room
}

} // namespace

TreeView::TreeView(SearchRun& search, Clock& clock, QWidget* parent)
    : PanZoomView(parent), search_(search), clock_(clock) {
    setAccessibleName(tr("Search tree"));
    offerAsPicture(this, tr("Search tree"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&search, &SearchRun::changed, this, &TreeView::refresh);
    connect(&clock, &Clock::tick, this, &TreeView::glideOn);
}

void TreeView::setActive(bool active) {
    active_ = active;
    refresh();
}

void TreeView::resizeEvent(QResizeEvent* /*event*/) {
    follow(false);
}

void TreeView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) lookAt(centre(), readableScale());
}

double TreeView::readableScale() const {
    constexpr double pixelsForEachPoint = 8.4;
    constexpr double mostWidening = 2;
    const double widening = trace_ ? std::min(TreePainter::crowdingOf(*trace_), mostWidening) : 1;
    return pixelsForEachPoint * font().pointSizeF() * widening;
}

void TreeView::refresh() {
    if (!active_) return;
    const auto trace = search_.length() > 0 ? search_.trace() : nullptr;
    const bool fresh = trace != trace_;
    if (!fresh && cursor_ == search_.position()) return;
    trace_ = trace;
    cursor_ = search_.position();
    update();
    if (!trace_) return;
    if (fresh) {
        miniature_ = std::make_unique<Miniature>(trace_->puzzle()->stage());
        card_ = TreePainter::cardFor(miniature_->aspect(trace_->puzzle()->start()));
        selected_ = Trace::none;
    }
    layouts_ = search_.layouts();
    const TreeLayout* before = std::exchange(layout_, &layouts_->at(*trace_, cursor_));
    const bool rearranged = fresh || before != layout_;
    measureGrowth();
    lookAt(centre(), fresh ? readableScale() : scale());
    follow(!rearranged);
}

void TreeView::measureGrowth() {
    const int born = trace_->nodesBornBy(cursor_);
    const auto isBorn = [=](const TreeLayout::Placed& placed) { return placed.node < born; };
    grown_ = {};
    for (int depth = 0; depth < layout_->rowCount(); ++depth) {
        const auto row = layout_->row(depth);
        const auto leftmost = std::ranges::find_if(row, isBorn);
        if (leftmost == row.end()) break;
        const auto rightmost = std::find_if(row.rbegin(), row.rend(), isBorn);
        grown_ |= QRectF(leftmost->x - 0.5, (depth - 0.5) * rowPitch(*trace_, card_),
                         rightmost->x - leftmost->x + 1, rowPitch(*trace_, card_));
    }
    if (grown_.isNull()) grown_ = {0, 0, 1, 1};
}

QPointF TreeView::placeOf(int node) const {
    return {layout_->x(node), trace_->nodes()[node].depth * rowPitch(*trace_, card_)};
}

/// Trees are far wider than they are deep, so from far off the rows are kept apart.
double TreeView::verticalScale() const {
    const double filling = 0.94 * height() / grown_.height();
    return std::max(scale(), std::min(filling, TreePainter::pitchForPictures));
}

void TreeView::setFollowing(bool following) {
    following_ = following;
    heading_.reset();
    if (following && scale() < TreePainter::pitchForPictures) lookAt(centre(), readableScale());
    follow(true);
}

void TreeView::setHidingF(bool hiding) {
    hidingF_ = hiding;
    update();
}

/// Shows the node in hand with its children, and as much of the tree as fits round them.
void TreeView::follow(bool glide) {
    if (!following_ || !trace_) return;
    const QSizeF half(width() / scale() / 2, height() / verticalScale() / 2);
    const auto within = [](double wanted, double low, double high, double reach) {
        return high - low <= 2 * reach ? (low + high) / 2
                                       : std::clamp(wanted, low + reach, high - reach);
    };
    const int node = nodeInHand(*trace_, cursor_);
    const QPointF wanted = node == Trace::none ? grown_.center() : placeOf(node);
    const QPointF target(
        within(wanted.x(), grown_.left(), grown_.right(), half.width()),
        std::max(grown_.top() + half.height(),
                 std::min(wanted.y() + card_.height() / 2, grown_.bottom() - half.height())));
    const bool near = (toPixels(target) - toPixels(centre())).manhattanLength() < 3 * width();
    if (glide && near && !clock_.reducedMotion()) {
        heading_ = target;
        clock_.requestTick();
    } else {
        heading_.reset();
        lookAt(target, scale());
    }
}

void TreeView::glideOn(double seconds) {
    if (!heading_) return;
    const QPointF before = centre();
    lookAt(before + (*heading_ - before) * std::min(1.0, seconds * 12), scale());
    if (seconds > 0 && (toPixels(centre()) - toPixels(before)).manhattanLength() < 0.2)
        heading_.reset();
    else
        clock_.requestTick();
}

void TreeView::select(int node) {
    selected_ = node;
    if (!active_) return; // behind the board, the tree is not laid out
    if (node != Trace::none && !QRectF(rect()).contains(pixelOf(node))) {
        heading_.reset();
        lookAt(placeOf(node), scale());
    }
    update();
}

TreePainter TreeView::treePainter() const {
    const QSizeF pitch(scale(), verticalScale() * rowPitch(*trace_, card_));
    return {{*trace_, *layout_, *miniature_, cursor_, toPixels({0, 0}), pitch, card_ * scale(),
             hidingF_},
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
    return print::Figure{size,
                         [size, unit, trace = trace_, layouts = layouts_, cursor = cursor_,
                          card = card_, origin = grown_.topLeft() * -unit](QPainter& painter) {
                             const Miniature boards(trace->puzzle()->stage());
                             const QSizeF pitch(unit, unit * rowPitch(*trace, card));
                             TreePainter({*trace, layouts->at(*trace, cursor), boards, cursor,
                                          origin, pitch, card * unit},
                                         QRect({}, size.toSize()))
                                 .paint(painter);
                         }};
}

void TreeView::clicked(QPointF pixel) {
    if (trace_) emit nodeClicked(treePainter().nodeAt(pixel));
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    if (!trace_) return;
    const TreePainter tree = treePainter();
    tree.paint(painter);
    tree.highlight(painter, nodeInHand(*trace_, cursor_), QPen(inHandColour(), 3.5));
    tree.highlight(painter, selected_, QPen(theme().text, 2));
}

} // namespace statewalk::gui
