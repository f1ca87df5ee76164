#include "gui/statespace/level_view.h"

#include "gui/statespace/level_painter.h"
#include "gui/statespace/route_marks.h"
#include "gui/statespace/space_words.h"
#include "gui/widgets/controls.h"
#include "paint/typeface.h"

#include <QMouseEvent>

namespace statewalk::gui {
namespace {
constexpr int sampleOfABranch = 600; // small enough to take at every move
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

void LevelView::setBoardsShown(bool shown) {
    boardsShown_ = shown;
    update();
}

std::optional<State> LevelView::oneSolution() const {
    const auto& mine = tree_->levels().back().entries;
    for (int entry = branch_.back().first; entry < branch_.back().end; ++entry)
        if (spaceLayout_->puzzle->isGoal(mine[entry].state)) return mine[entry].state;
    const State other = spaceLayout_->levels->levels().back().entries.front().state;
    return spaceLayout_->puzzle->isGoal(other) ? std::optional(other) : std::nullopt;
}

std::vector<CornerBoard> LevelView::cornerBoards() const {
    if (!boardsShown_ || branch_.empty()) return {};
    const auto corners = freeCorners(rows(), QFontMetricsF(rowFont()).height());
    if (!corners) return {};
    if (overlay_.searching)
        return {{overlay_.focus, tr("The search"), theme().text, corners->first}};
    std::vector<CornerBoard> boards{
        {overlay_.focus, tr("Your board"), theme().warning, corners->first}};
    if (const auto solution = oneSolution();
        solution && solution != overlay_.focus && overlay_.hints)
        boards.push_back({*solution, tr("One solution"), theme().good, corners->second});
    return boards;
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

/// A search leaps from branch to branch, so none is magnified while one is shown.
LevelRows LevelView::rows() const {
    return {*tree_, rowCount(), plot(),
            overlay_.searching ? std::vector<TreeLevels::Span>(branch_.size()) : branch_};
}

void LevelView::paintEvent(QPaintEvent* /*event*/) {
    if (branch_.empty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(rowFont());
    paintFigures(painter);
    LevelPainter{painter, *spaceLayout_, overlay_, *tree_, rows(), branch_, depth_}.paint();
    for (const CornerBoard& board : cornerBoards())
        board.paint(painter, *spaceLayout_->puzzle->stage());
    if (const auto pixel = chosen_ ? pixelOf(*chosen_) : std::nullopt; chosen_ && pixel)
        paintBoardBeside(painter, *pixel, rect(), *miniature_, *chosen_);
}

void LevelView::paintFigures(QPainter& painter) const {
    const QRectF area = plot();
    const double step = area.height() / rowCount();
    const bool whole = tree_ == spaceLayout_->levels && (depth_ == 0 || overlay_.searching);
    painter.setPen(theme().quietText);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, toQt(spaceLayout_->growth.sizeTitle));
    if (whole || depth_ + 1 < rowCount())
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop,
                         whole ? tr("States") : tr("States in this branch"));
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

std::optional<QPointF> LevelView::pixelOf(State state) const {
    const std::vector<State> line = lineTo(*spaceLayout_->puzzle, state);
    const std::vector<TreeLevels::Span> spans = tree_->branchOf(line);
    if (spans.size() < line.size()) return {};
    const int depth = static_cast<int>(line.size()) - 1;
    return rows().placeOf(depth, spans[depth].first);
}

std::optional<State> LevelView::stateAt(QPointF pixel) const {
    if (branch_.empty()) return {};
    const auto found = rows().entryAt(pixel);
    if (!found) return {};
    return tree_->levels()[found->first].entries[found->second].state;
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
