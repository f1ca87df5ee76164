#include "gui/statespace/level_view.h"

#include "gui/parts/stamps.h"
#include "gui/statespace/route_marks.h"
#include "gui/statespace/space_words.h"
#include "gui/widgets/controls.h"
#include "paint/role_marks.h"
#include "paint/typeface.h"

#include <QMouseEvent>
#include <map>

namespace statewalk::gui {
namespace {
constexpr int sampleOfABranch = 600; // small enough to take at every move
constexpr int mostTwigs = 48;
} // namespace

LevelView::LevelView() {
    setAccessibleName(tr("The states, level by level"));
    setMinimumHeight(140);
    offerAsPicture(this, tr("States, level by level"));
    setMouseTracking(true);
}

void LevelView::display(const SpaceLayoutPtr& spaceLayout, Overlay overlay) {
    const bool another = std::exchange(spaceLayout_, spaceLayout) != spaceLayout;
    const bool moved = another || overlay.focus != overlay_.focus;
    overlay_ = std::move(overlay);
    update();
    if (another) miniature_ = std::make_unique<Miniature>(spaceLayout->puzzle->stage());
    if (moved) {
        const std::vector<State> line = lineTo(*spaceLayout->puzzle, overlay_.focus);
        depth_ = static_cast<int>(line.size()) - 1;
        tree_ = spaceLayout->levels;
        if (!tree_->complete() && depth_ > 0)
            tree_ = std::make_shared<const TreeLevels>(*spaceLayout->puzzle, overlay_.focus,
                                                       sampleOfABranch);
        branch_ = tree_->branchOf(line);
        chosen_.reset();
    }
    QStringList figures;
    for (int depth = 0; depth < rowCount(); ++depth)
        figures << tr("Level %1: %2.").arg(depth).arg(figureFor(depth));
    setAccessibleDescription(figures.join(' '));
}

void LevelView::setChosenState(std::optional<State> state) {
    chosen_ = state;
    update();
}

int LevelView::rowCount() const {
    return static_cast<int>(
        std::max(spaceLayout_->levels->levels().size(), tree_->levels().size()));
}

QString LevelView::figureFor(int depth) const {
    if (depth >= std::ssize(tree_->levels())) return tree_->complete() ? "0" : "?";
    const TreeLevels::Level& level = tree_->levels()[depth];
    if (!level.exact) return tr("about %1").arg(writeEstimate(level.count));
    const bool whole = tree_ == spaceLayout_->levels;
    if (!whole && depth <= depth_) return {};
    if (!whole || overlay_.searching || depth_ == 0 || depth <= depth_)
        return writeLargeCount(level.count);
    return tr("%L1 of %2").arg(branch_[depth].size()).arg(writeLargeCount(level.count));
}

QFont LevelView::rowFont() const {
    QFont font = labelFont(size());
    font.setPixelSize(std::clamp(qRound(0.8 * height() / (rowCount() + 1)), 6, font.pixelSize()));
    return font;
}

/// The room for the figures depends only on the puzzle, so that the dots stay still at a move.
QRectF LevelView::plot() const {
    const QFontMetricsF metrics(rowFont());
    double widest = 0;
    for (const TreeLevels::Level& level : spaceLayout_->levels->levels())
        widest = std::max(widest, level.count);
    const QString longest =
        spaceLayout_->levels->complete()
            ? tr("%L1 of %2").arg(qRound(widest / 5)).arg(writeLargeCount(widest))
            : tr("about %1").arg(writeEstimate(std::min(widest, 9.9e9)));
    return QRectF(rect()).adjusted(2.2 * metrics.height(), metrics.height() + 2,
                                   -metrics.horizontalAdvance(longest) - 14, 0);
}

int LevelView::entryFor(const LevelRows::Row& row, int depth, int dot) const {
    const TreeLevels::Span entries = row.entriesOf(dot);
    const TreeLevels::Span mine = branch_[depth];
    return mine.size() > 0 && entries.holds(mine.first) ? mine.first : entries.first;
}

Role LevelView::roleOf(const TreeLevels::Entry& entry) const {
    if (overlay_.searching) {
        const auto node = spaceLayout_->find(entry.state);
        return node ? overlay_.role(*node) : Role::Unborn;
    }
    return overlay_.hints && entry.goals > 0 ? Role::Solution : Role::Unborn;
}

void LevelView::paintEvent(QPaintEvent* /*event*/) {
    if (branch_.empty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(rowFont());
    const LevelRows all = rows();
    paintFigures(painter);
    paintBranch(painter, all);
    if (!overlay_.searching) paintTwigs(painter, all);
    for (int depth = 0; depth < std::ssize(branch_); ++depth)
        paintDots(painter, all[depth], depth);

    const QColor colour = overlay_.searching ? theme().text : theme().warning;
    const QPointF here = all[depth_].placeOfEntry(branch_[depth_].first);
    const double ring = std::max(all[depth_].radius() * 1.2, 4.0) + 3;
    painter.setPen(QPen(colour, 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(here, ring, ring);
    if (!overlay_.searching) {
        const QSizeF flag = flagSize(painter, tr("You"));
        const QPointF offset(-flag.width() / 2 - ring - 3, depth_ > 0 ? -flag.height() * 0.7 : 0);
        paintFlag(painter, here + offset, rect(), tr("You"), colour);
    }
    paintChosenState(painter);
}

/// A band from the root to the current state, and a fan over all that the state leads to.
void LevelView::paintBranch(QPainter& painter, const LevelRows& rows) const {
    QPolygonF route;
    for (int depth = 0; depth <= depth_; ++depth)
        route << rows[depth].placeOfEntry(branch_[depth].first);
    QPolygonF fan{route.last()};
    for (int depth = depth_ + 1; depth < std::ssize(branch_) && branch_[depth].size() > 0;
         ++depth) {
        const LevelRows::Row& row = rows[depth];
        const double left = row.placeOfEntry(branch_[depth].first).x() - row.pitch * 0.7;
        const double right = row.placeOfEntry(branch_[depth].end - 1).x() + row.pitch * 0.7;
        const double half = (row.deep / 2.0) * row.pitch;
        for (const double y : {row.box.center().y() - half, row.box.center().y() + half}) {
            fan.prepend({left, y});
            fan.append({right, y});
        }
    }
    const QColor tint = blend(theme().card, depth_ == 0 ? theme().accent : theme().warning,
                              depth_ == 0 ? 0.07 : 0.16);
    painter.setPen(QPen(tint, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(tint);
    painter.drawPolygon(fan);
    painter.setPen(routePen(7));
    painter.drawPolyline(route);
}

/// The moves below the current state, as far down as they are few enough to tell apart.
void LevelView::paintTwigs(QPainter& painter, const LevelRows& rows) const {
    for (int depth = depth_ + 1; depth < std::ssize(branch_); ++depth) {
        if (branch_[depth].size() > mostTwigs) return;
        for (int index = branch_[depth].first; index < branch_[depth].end; ++index) {
            const TreeLevels::Entry& entry = tree_->levels()[depth].entries[index];
            const Role role = roleOf(entry);
            painter.setPen(QPen(roleColour(role), role == Role::Solution ? 1.4 : 0.8));
            painter.drawLine(rows[depth - 1].placeOfEntry(entry.parent),
                             rows[depth].placeOfEntry(index));
        }
    }
}

void LevelView::paintDots(QPainter& painter, const LevelRows::Row& row, int depth) const {
    std::map<std::pair<bool, Role>, QList<QPointF>> dots;
    for (int dot = 0; dot < row.dots; ++dot) {
        const int index = entryFor(row, depth, dot);
        const Role role = roleOf(tree_->levels()[depth].entries[index]);
        const bool bright = overlay_.searching ? role != Role::Unborn : branch_[depth].holds(index);
        dots[{bright, role}] << row.placeOfDot(dot);
    }
    for (const auto& [look, places] : dots) {
        const auto [bright, role] = look;
        painter.setOpacity(bright ? 1 : 0.35);
        stampNodeDots(painter, places, row.radius() * (role == Role::Unborn ? 0.72 : 0.92), role);
    }
    painter.setOpacity(1);
}

void LevelView::paintFigures(QPainter& painter) const {
    const QRectF area = plot();
    const double step = area.height() / rowCount();
    const bool whole = tree_ == spaceLayout_->levels && (depth_ == 0 || overlay_.searching);
    painter.setPen(theme().quietText);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, toQt(spaceLayout_->growth.sizeTitle));
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop,
                     whole ? tr("States") : tr("States ahead of you"));
    for (int depth = 0; depth < rowCount(); ++depth) {
        const QRectF line(0, area.top() + depth * step, width(), step);
        QFont font = rowFont();
        font.setBold(depth == depth_ || depth == rowCount() - 1);
        painter.setFont(font);
        painter.setPen(depth == rowCount() - 1 ? theme().good
                       : depth == depth_       ? theme().warning
                                               : theme().text);
        painter.drawText(QRectF(line.topLeft(), QSizeF(area.left() * 0.6, step)),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         QString::number(depth));
        if (whole || depth > depth_)
            painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             figureFor(depth));
    }
    painter.setFont(rowFont());
}

void LevelView::paintChosenState(QPainter& painter) const {
    const auto pixel = chosen_ ? pixelOf(*chosen_) : std::nullopt;
    if (!chosen_ || !pixel) return;
    const double side = std::min(height() / 3.5, 170.0);
    QRectF board(*pixel + QPointF(14, -side - 14), QSizeF(side, side));
    if (board.top() < 2) board.moveTop(pixel->y() + 14);
    if (board.right() > width()) board.moveRight(pixel->x() - 14);
    painter.setPen(QPen(theme().accent, 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(*pixel, 8, 8);
    painter.setBrush(theme().card);
    painter.drawRoundedRect(board, 8, 8);
    miniature_->paint(painter, *chosen_, board.adjusted(5, 5, -5, -5));
}

std::optional<QPointF> LevelView::pixelOf(State state) const {
    const std::vector<State> line = lineTo(*spaceLayout_->puzzle, state);
    const std::vector<TreeLevels::Span> spans = tree_->branchOf(line);
    if (spans.size() < line.size()) return {};
    const int depth = static_cast<int>(line.size()) - 1;
    return rows()[depth].placeOfEntry(spans[depth].first);
}

std::optional<State> LevelView::stateAt(QPointF pixel) const {
    if (branch_.empty()) return {};
    const LevelRows all = rows();
    const auto found = all.dotAt(pixel);
    if (!found) return {};
    const auto [depth, dot] = *found;
    return tree_->levels()[depth].entries[entryFor(all[depth], depth, dot)].state;
}

void LevelView::mouseMoveEvent(QMouseEvent* event) {
    const auto state = stateAt(event->position());
    if (state == chosen_) return;
    setCursor(state ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setChosenState(state);
    emit statePointedAt(state);
}

void LevelView::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto state = stateAt(event->position()); state && event->button() == Qt::LeftButton)
        emit stateClicked(*state);
}

void LevelView::leaveEvent(QEvent* /*event*/) {
    setChosenState({});
    emit statePointedAt({});
}

} // namespace statewalk::gui
