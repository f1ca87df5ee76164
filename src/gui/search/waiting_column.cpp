#include "gui/search/waiting_column.h"

#include "gui/parts/node_marks.h"
#include "gui/widgets/controls.h"
#include "paint/role_marks.h"
#include "paint/theme.h"
#include "search/trace/narration.h"

#include <QPainter>

#include <algorithm>

namespace statewalk::gui {
namespace {

constexpr int mostWaitingCards = 3;
constexpr int waitingHeadHeight = 34;
constexpr int waitingCardPitch = 122;
constexpr int waitingFootHeight = 24;

/// Writes a line in the middle of a box, in smaller type if it would be too wide.
void writeFitted(QPainter& painter, const QRectF& box, const QString& text, int pixels,
                 bool bold = false) {
    QFont font = painter.font();
    font.setBold(bold);
    font.setPixelSize(pixels);
    if (const double width = QFontMetricsF(font).horizontalAdvance(text); width > box.width())
        font.setPixelSize(std::max(1, static_cast<int>(pixels * box.width() / width)));
    painter.setFont(font);
    painter.setPen(theme().text);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

WaitingColumn::WaitingColumn(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Waiting to be explored"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    setFixedWidth(columnWidth);
}

void WaitingColumn::showFrontier(const std::shared_ptr<const Trace>& trace, int cursor) {
    if (trace != trace_) miniature_ = std::make_unique<Miniature>(trace->puzzle()->stage());
    trace_ = trace;
    next_ = trace->frontierAt(cursor, mostWaitingCards);
    waiting_ = trace->at(cursor).frontier;
    QStringList spoken;
    for (const int node : next_) {
        const Score score = scoreOf(node);
        spoken << tr("%1: %2 %3").arg(titleOf(node), score.figure, score.caption);
    }
    setAccessibleDescription(spoken.join("; "));
    update();
}

std::vector<int> WaitingColumn::nodes() const {
    const int fitting = (height() - waitingHeadHeight - waitingFootHeight) / waitingCardPitch;
    return {next_.begin(), next_.begin() + std::clamp(fitting, 0, static_cast<int>(next_.size()))};
}

WaitingColumn::Score WaitingColumn::scoreOf(int node) const {
    const Trace::Entry& entry = trace_->nodes()[node];
    if (trace_->algorithm().usesF()) return {toQt(trace_->write(trace_->f(node))), tr("total")};
    if (trace_->algorithm().usesHeuristic) return {toQt(trace_->write(entry.h)), tr("to go")};
    return {toQt(trace_->write(entry.g)), tr("so far")};
}

QString WaitingColumn::titleOf(int node) const {
    return tr("Node %1").arg(nodeNumber(*trace_, node));
}

void WaitingColumn::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    writeFitted(painter, QRectF(0, 0, width(), waitingHeadHeight), tr("Waiting"), 24, true);
    const std::vector<int> shown = nodes();
    QRectF frame(6, waitingHeadHeight, width() - 10, waitingCardPitch - 8);
    for (const int node : shown) {
        paintCard(painter, node, frame);
        frame.translate(0, waitingCardPitch);
    }
    frame.setHeight(waitingFootHeight);
    if (const int more = waiting_ - static_cast<int>(shown.size()); more > 0)
        writeFitted(painter, frame, tr("and %L1 more").arg(more), 20);
}

void WaitingColumn::paintCard(QPainter& painter, int node, const QRectF& frame) const {
    const auto box = [&](double left, double top, double across, double down) {
        return QRectF(frame.left() + left, frame.top() + top, across, down);
    };
    const Score score = scoreOf(node);
    paintNodeFrame(painter, frame, Role::Frontier);
    miniature_->paint(painter, trace_->nodes()[node].state, box(6, 29, 112, 80));
    writeFitted(painter, box(6, 2, 112, 28), titleOf(node), 20);
    writeFitted(painter, box(120, 30, 66, 48), score.figure, 40, true);
    writeFitted(painter, box(120, 76, 66, 28), score.caption, 20);
}

} // namespace statewalk::gui
