#include "gui/search/tree_view.h"

#include "gui/parts/node_marks.h"
#include "gui/widgets/controls.h"
#include "paint/theme.h"
#include "search/trace/narration.h"

#include <QEvent>

#include <cmath>

namespace statewalk::gui {
namespace {

/// The distance from one row to the next, when neighbouring nodes are 1 unit apart.
double rowPitch(const Trace& trace, QSizeF card) {
    return card.height() + (trace.puzzle()->costsAreEqual() ? 0.24 : 0.5); // costs need room
}

} // namespace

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
        card_ =
            TreePainter::cardFor(*trace_->puzzle(), miniature_->aspect(trace_->puzzle()->start()));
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
        grown_ |= QRectF(leftmost->x - 0.5, (depth - 0.5) * rowPitch(*trace_, card_),
                         rightmost->x - leftmost->x + 1, rowPitch(*trace_, card_));
    }
    if (grown_.isNull()) grown_ = {0, 0, 1, 1};
}

QPointF TreeView::placeOf(int node) const {
    return {layout_->x(node), trace_->nodes()[node].depth * rowPitch(*trace_, card_)};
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
    if (!candidates_.empty()) setFollowing(true);
    update();
}

void TreeView::setLetters(bool withLetters) {
    if (std::exchange(withLetters_, withLetters) != withLetters) update();
}

TreeView::Aim TreeView::aimAtCandidates() const {
    const double row = rowPitch(*trace_, card_);
    QRectF all;
    for (const int node : candidates_)
        all |= QRectF(placeOf(node) - QPointF(0.5, row / 2), QSizeF(1, row));
    const double fitting = 0.97 * std::min(width() / all.width(), height() / all.height());
    if (fittingScale() >= 0.8 * std::min(fitting, readableScale())) // all of it, at little cost
        return {grown_.center(), std::min(fittingScale(), 0.85 * closestScale())};
    const double scale = std::min(fitting, readableScale());
    // The room that is left shows the rows above, where the candidates came from.
    const double half = height() / verticalScaleAt(scale) / 2;
    return {{all.center().x(),
             std::max(all.bottom() - half, grown_.top() + std::min(half, grown_.height() / 2))},
            scale};
}

/// Where the tree is too tall, this lets the edges of the view fall between rows, not through
/// cards.
TreeView::Aim TreeView::withWholeRows(Aim aim, int depthInHand) const {
    if (chosenScale_ || grown_.height() * aim.scale <= height()) return aim;
    const double row = rowPitch(*trace_, card_);
    const double rows = std::round(height() / aim.scale / row);
    const double spare = std::max(0.0, std::round(grown_.height() / row) - rows);
    const double first = std::clamp(depthInHand + 1 - std::ceil(rows * 0.6), 0.0, spare);
    aim.place.setY((first - 0.5 + rows / 2) * row);
    return aim;
}

/// Shows the node in hand with its children, and as much of the tree as fits round them.
TreeView::Aim TreeView::aim() const {
    const bool asking = !candidates_.empty() && candidates_.back() < trace_->nodesBornBy(cursor_) &&
                        candidates_.front() >= trace_->roundAt(cursor_).first;
    if (asking && !chosenScale_) return aimAtCandidates();
    const double row = rowPitch(*trace_, card_);
    const double rows = std::max(2.0, std::round(height() / readableScale() / row));
    const double least = overview_ ? 0 : std::min(height() / rows / row, 2 * readableScale());
    const double scale =
        chosenScale_.value_or(std::clamp(fittingScale(), least, 0.85 * closestScale()));
    const QSizeF half(width() / scale / 2, height() / verticalScaleAt(scale) / 2);
    const auto within = [](double wanted, double low, double high, double reach) {
        return high - low <= 2 * reach ? (low + high) / 2
                                       : std::clamp(wanted, low + reach, high - reach);
    };
    const int node = nodeInHand(*trace_, cursor_);
    const QPointF wanted = node == Trace::none ? QPointF(grown_.center().x(), 0) : placeOf(node);
    const QPointF place(
        within(wanted.x(), grown_.left(), grown_.right(), half.width()),
        within(wanted.y() + card_.height() / 2, grown_.top(), grown_.bottom(), half.height()));
    return withWholeRows({place, scale}, node == Trace::none ? 0 : trace_->nodes()[node].depth);
}

void TreeView::follow(bool glide) {
    if (!following_ || !trace_) return;
    const Aim target = aim();
    const bool near =
        (toPixels(target.place) - toPixels(centre())).manhattanLength() < 3 * width() &&
        std::abs(std::log2(target.scale / scale())) < 3;
    if (glide && near && !clock_.reducedMotion()) {
        heading_ = target;
        clock_.requestTick();
    } else {
        heading_.reset();
        lookAt(target.place, target.scale);
    }
}

void TreeView::glideOn(double seconds) {
    if (!heading_) return;
    const Aim target = *heading_;
    const QPointF before = centre();
    const double scaleBefore = scale();
    const double share = std::min(1.0, seconds * 10);
    lookAt(before + (target.place - before) * share,
           scaleBefore * std::pow(target.scale / scaleBefore, share));
    const double pixelsMoved = (toPixels(centre()) - toPixels(before)).manhattanLength() +
                               std::abs(scale() / scaleBefore - 1) * width();
    if (seconds <= 0 || pixelsMoved >= 0.2) return clock_.requestTick();
    heading_.reset();
    lookAt(target.place, target.scale);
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
    return {{*trace_, *layout_, *miniature_, *smallMiniature_, cursor_, toPixels({0, 0}), pitch,
             card_ * scale(), !candidates_.empty(), withLetters_},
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
                             const Miniature smallBoards(trace->puzzle()->stage());
                             const QSizeF pitch(unit, unit * rowPitch(*trace, card));
                             TreePainter({*trace, layouts->at(*trace, cursor), boards, smallBoards,
                                          cursor, origin, pitch, card * unit},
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
