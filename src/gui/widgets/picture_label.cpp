#include "gui/widgets/picture_label.h"

#include "paint/sprite_painter.h"

namespace statewalk::gui {

PictureLabel::PictureLabel(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureLabel::setPicture(Picture picture) {
    picture_ = std::move(picture);
    update();
}

void PictureLabel::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.sprites.empty()) return;
    QPainter painter(this);
    paintPicture(painter, picture_, rect());
}

} // namespace statewalk::gui
