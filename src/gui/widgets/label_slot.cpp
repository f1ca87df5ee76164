#include "gui/widgets/label_slot.h"

#include <QEvent>

#include <utility>

namespace statewalk::gui {

LabelSlot::LabelSlot(QLabel* label) : label_(label) {
    label->setParent(this);
    setSizePolicy(label->sizePolicy());
}

QSize LabelSlot::roomNeeded() const {
    if (label_->wordWrap()) return {0, heightForWidth(width())};
    if (sizePolicy().horizontalPolicy() == QSizePolicy::Ignored) return {0, sizeHint().height()};
    return sizeHint();
}

bool LabelSlot::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        label_->setGeometry(rect());
        askedFor_ = roomNeeded();
    } else if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        // While this is hidden, Qt does not pass on the label's requests.
        const QSize before = std::exchange(askedFor_, roomNeeded());
        if (before != askedFor_ || event->type() == QEvent::Show) updateGeometry();
    }
    return QWidget::event(event);
}

} // namespace statewalk::gui
