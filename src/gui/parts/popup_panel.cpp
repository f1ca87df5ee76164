#include "gui/parts/popup_panel.h"

#include <QScreen>

#include <algorithm>

namespace statewalk::gui {

PopupPanel::PopupPanel(QWidget* button) : QFrame(button, Qt::Popup) {
    setFrameShape(StyledPanel);
    setAttribute(Qt::WA_NoMouseReplay); // or a click on its button would open it again
    setContentsMargins(6, 6, 6, 6);
}

void PopupPanel::dropDown() {
    adjustSize();
    const QWidget* button = parentWidget();
    const QPoint below = button->mapToGlobal(button->rect().bottomLeft()) + QPoint(0, 4);
    const int edge = std::min(button->screen()->availableGeometry().right(),
                              button->window()->geometry().right());
    move(std::min(below.x(), edge - width()), below.y());
    show();
}

/// Qt does not tell the button that the pointer left it while the panel was open.
void PopupPanel::hideEvent(QHideEvent* /*event*/) {
    parentWidget()->setAttribute(Qt::WA_UnderMouse, false);
    parentWidget()->update();
}

} // namespace statewalk::gui
