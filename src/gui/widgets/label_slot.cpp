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
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::LayoutRequest || type == QEvent::Show) {
        label_->setGeometry(rect()); // a passing minimum size may have left it larger
        // Layouts remember heights for other widths, and hear nothing of a label that is hidden.
        const QSize before = std::exchange(askedFor_, roomNeeded());
        if (before != askedFor_ || type == QEvent::Show) updateGeometry();
    }
    return QWidget::event(event);
}

} // namespace statewalk::gui
