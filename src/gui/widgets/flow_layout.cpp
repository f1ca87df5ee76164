#include "gui/widgets/flow_layout.h"

#include <QWidget>

#include <algorithm>

namespace statewalk::gui {
namespace {

constexpr int gapInFlow = 6;

void placeRow(const QList<QLayoutItem*>& items, const QRect& row, int spare) {
    const auto expands = [](const QLayoutItem* item) {
        return item->expandingDirections().testFlag(Qt::Horizontal);
    };
    const auto sharers = static_cast<int>(std::ranges::count_if(items, expands));
    for (int left = row.left(); QLayoutItem* item : items) {
        const int own = item->sizeHint().width();
        const int width = own + (expands(item) ? std::max(spare, 0) / sharers : 0);
        item->setGeometry({left, row.top(), width, row.height()});
        left += width + (own > 0 ? gapInFlow : 0);
    }
}

} // namespace

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent) {
    setContentsMargins({});
}

void FlowLayout::install(QWidget& row) {
    auto* flow = new FlowLayout;
    while (QLayoutItem* item = row.layout()->takeAt(0))
        flow->addItem(item);
    delete row.layout();
    row.setLayout(flow);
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
    const int rowHeight = minimumSize().height();
    QRect row(area.topLeft(), QSize(area.width(), rowHeight));
    QList<QLayoutItem*> inRow;
    int used = 0;
    for (QLayoutItem* item : items_) {
        if (item->isEmpty() && !item->spacerItem()) continue;
        const int width = item->sizeHint().width();
        if (used > 0 && width > 0 && used + width > area.width()) {
            if (place) placeRow(inRow, row, area.width() + gapInFlow - used);
            row.translate(0, rowHeight + gapInFlow);
            inRow.clear();
            used = 0;
        }
        inRow << item;
        used += width > 0 ? width + gapInFlow : 0;
    }
    if (place) placeRow(inRow, row, area.width() + gapInFlow - used);
    return row.bottom() + 1 - area.top();
}

} // namespace statewalk::gui
