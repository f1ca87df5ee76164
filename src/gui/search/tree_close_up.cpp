// The part of TreePainter that leaves things out: the close-up of one node with its children, and
// the cards that the edge would cut.
#include "gui/search/tree_painter.h"

#include "paint/theme.h"

#include <QCoreApplication>

#include <algorithm>

namespace statewalk::gui {
namespace {

/// A node's children in the layout, from left to right, whether they are born yet or not.
auto childrenInLayout(const Trace& trace, const TreeLayout& layout, int node) {
    std::vector<int> children;
    if (const int depth = trace.nodes()[node].depth + 1; depth < layout.rowCount())
        for (const TreeLayout::Placed& placed : layout.row(depth))
            if (trace.nodes()[placed.node].parent == node) children.push_back(placed.node);
    return children;
}

} // namespace

double TreePainter::widthOfChildren(const Trace& trace, const TreeLayout& layout, int node) {
    double width = 0;
    for (const int child : childrenInLayout(trace, layout, node))
        width += layout.widthOf(trace.nodes()[child]);
    return width;
}

/// The children close ranks, since they need no room here for children of their own.
void TreePainter::findCloseUp() {
    const Trace& trace = scene_.trace;
    const int node = scene_.closeUp;
    if (node < born_) visible_.push_back(node);
    double left = scene_.layout.x(node) - widthOfChildren(trace, scene_.layout, node) / 2;
    for (const int child : childrenInLayout(trace, scene_.layout, node)) {
        const double width = scene_.layout.widthOf(trace.nodes()[child]);
        closeXs_[child] = left + width / 2;
        left += width;
        if (child >= born_) continue;
        visible_.push_back(child);
        branches_.push_back(child);
    }
}

void TreePainter::setCutCardsAside() {
    const auto cut = std::ranges::stable_partition(visible_, [this](int node) {
        return frameOf(node).left() >= area_.left() - 2 &&
               frameOf(node).right() <= area_.right() + 3;
    });
    cut_.assign(cut.begin(), cut.end());
    visible_.erase(cut.begin(), cut.end());
}

/// A tag above the close-up stands for the part of the tree that is left out.
void TreePainter::paintWayFromStart(QPainter& painter) const {
    const Trace::Entry& entry = scene_.trace.nodes()[scene_.closeUp];
    const auto words = [](const char* text) {
        return QCoreApplication::translate("TreePainter", text);
    };
    const QString text =
        words(entry.backward     ? QT_TRANSLATE_NOOP("TreePainter", "Moves from the goal: %1")
              : entry.depth == 0 ? QT_TRANSLATE_NOOP("TreePainter", "The start")
              : entry.depth == 1 ? QT_TRANSLATE_NOOP("TreePainter", "1 move from the start")
                                 : QT_TRANSLATE_NOOP("TreePainter", "%1 moves from the start"))
            .replace("%1", QString::number(entry.depth));
    const double unit = scene_.pitch.width();
    const QPointF top(pixelOf(scene_.closeUp).x(), frameOf(scene_.closeUp).top());
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(unit * 0.085)));
    QRectF tag(0, 0, QFontMetricsF(font).horizontalAdvance(text) + 0.14 * unit, 0.14 * unit);
    tag.moveCenter(top - QPointF(0, 0.17 * unit));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().quietText, 2, Qt::DotLine));
    painter.drawLine(top, tag.center());
    painter.setPen(QPen(theme().quietText, 1.2));
    painter.setBrush(theme().card);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    painter.setFont(font);
    painter.setPen(theme().text);
    painter.drawText(tag, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace statewalk::gui
