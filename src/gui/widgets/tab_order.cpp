#include "gui/widgets/tab_order.h"

#include <QLayout>
#include <QWidget>

namespace statewalk::gui {
namespace {

void listLaidOut(const QLayout& layout, QWidgetList& widgets) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget())
            widgets << item->widget();
        else if (item->layout())
            listLaidOut(*item->layout(), widgets);
    }
}

void listInReadingOrder(QWidget& parent, QWidgetList& all) {
    QWidgetList children;
    if (parent.layout()) listLaidOut(*parent.layout(), children);
    children << parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    for (QWidget* child : std::as_const(children)) {
        if (child->isWindow() || !child->isVisible() || all.contains(child)) continue;
        all << child;
        listInReadingOrder(*child, all);
    }
}

} // namespace

bool moveFocusIn(QWidget& window, bool forwards) {
    QWidgetList all;
    listInReadingOrder(window, all);
    if (!forwards) std::ranges::reverse(all);
    std::ranges::rotate(all, all.begin() + all.indexOf(window.focusWidget()) + 1);
    const auto next = std::ranges::find_if(all, [](const QWidget* widget) {
        return widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) &&
               !widget->focusProxy();
    });
    if (next == all.end()) return false;
    (*next)->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace statewalk::gui
