#include "gui/widgets/flow_layout.h"

namespace statewalk::gui {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent) {
    setContentsMargins({});
}

QLayoutItem* FlowLayout::takeAt(int index) {
    return index >= 0 && index < count() ? items_.takeAt(index) : nullptr;
}

QSize FlowLayout::minimumSize() const {
    QSize largest(0, 0);
    for (const QLayoutItem* item : items_)
        largest = largest.expandedTo(item->sizeHint());
    return largest;
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    flow(area, true);
}

int FlowLayout::flow(const QRect& area, bool place) const {
    constexpr int gap = 6;
    const int rowHeight = minimumSize().height();
    QPoint next;
    for (QLayoutItem* item : items_) {
        if (item->isEmpty()) continue;
        const int width = item->sizeHint().width();
        if (next.x() > 0 && next.x() + width > area.width()) next = {0, next.y() + rowHeight + gap};
        if (place) item->setGeometry({area.topLeft() + next, QSize(width, rowHeight)});
        next.rx() += width + gap;
    }
    return next.y() + rowHeight;
}

} // namespace statewalk::gui
