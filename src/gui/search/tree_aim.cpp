// The part of TreeView that follows the search: where it looks, and how it glides there.
#include "gui/search/tree_view.h"

#include "search/trace/narration.h"

#include <algorithm>
#include <cmath>

namespace statewalk::gui {

bool TreeView::suitsCloseUp() const {
    return trace_ && presenting_ && !overview_ && candidates_.empty() &&
           !trace_->puzzle()->statesHaveNames() && !TreePainter::labelsMoves(*trace_->puzzle());
}

bool TreeView::wantsCloseUp() const {
    return width() >= narrowestForCloseUp && suitsCloseUp();
}

int TreeView::closeUp() const {
    if (!wantsCloseUp() || !following_ || chosenScale_ || selected_ != Trace::none)
        return Trace::none;
    return std::max(nodeInHand(*trace_, cursor_), trace_->roundAt(cursor_).first);
}

TreeView::Aim TreeView::aimAtCloseUp() const {
    constexpr double usualWidth = 3.5; // so that the scale seldom changes from step to step
    constexpr double roomForTag = 0.24;
    const double across =
        std::max(usualWidth, TreePainter::widthOfChildren(*trace_, *layout_, closeUp()));
    const double down = roomForTag + rowPitch() + card_.height() + 0.08;
    return {placeOf(closeUp()) + QPointF(0, (rowPitch() - roomForTag) / 2),
            std::min({width() / across, height() / down, closestScale()})};
}

TreeView::Aim TreeView::aimAtCandidates() const {
    const double row = rowPitch();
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
    const double row = rowPitch();
    const double rows = std::round(height() / aim.scale / row);
    const double spare = std::max(0.0, std::round(grown_.height() / row) - rows);
    const double first = std::clamp(depthInHand + 1 - std::ceil(rows * 0.6), 0.0, spare);
    aim.place.setY((first - 0.5 + rows / 2) * row);
    return aim;
}

/// Shows the node in hand with its children, and as much of the tree as fits round them.
TreeView::Aim TreeView::aim() const {
    if (closeUp() != Trace::none) return aimAtCloseUp();
    const bool asking = !candidates_.empty() && candidates_.back() < trace_->nodesBornBy(cursor_) &&
                        candidates_.front() >= trace_->roundAt(cursor_).first;
    if (asking && !chosenScale_) return aimAtCandidates();
    const double row = rowPitch();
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
    if (!trace_) return;
    const QSizeF card = wantsCloseUp() && !widePictures_ ? TreePainter::wideCard : tallCard_;
    if (std::exchange(card_, card) != card) {
        measureGrowth();
        glide = false;
    }
    update();
    if (!following_) return;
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

} // namespace statewalk::gui
