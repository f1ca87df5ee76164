#include "gui/widgets/tab_order.h"

#include <QLayout>
#include <QWidget>
#include <algorithm>
#include <functional>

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
    for (QObject* child : parent.children())
        if (auto* widget = qobject_cast<QWidget*>(child)) children << widget;
    for (QWidget* child : std::as_const(children)) {
        if (child->isWindow() || all.contains(child)) continue;
        all << child;
        listInReadingOrder(*child, all);
    }
}

bool isTabStop(const QWidget* widget) {
    return (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
}

} // namespace

void setTabOrderFromLayout(QWidget& dialog) {
    QWidgetList stops;
    listInReadingOrder(dialog, stops);
    stops.removeIf(std::not_fn(isTabStop));
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

bool moveFocusIn(QWidget& window, bool forwards) {
    QWidgetList all;
    listInReadingOrder(window, all);
    all.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    if (!forwards) std::ranges::reverse(all);
    std::ranges::rotate(all, all.begin() + all.indexOf(window.focusWidget()) + 1);
    const auto next = std::ranges::find_if(
        all, [](const QWidget* widget) { return widget->isEnabled() && isTabStop(widget); });
    if (next == all.end()) return false;
    (*next)->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace statewalk::gui
