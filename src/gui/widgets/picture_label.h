#pragma once

#include "model/picture.h"

#include <QWidget>

namespace statewalk::gui {

/// A widget that shows a picture and takes no input.
class PictureLabel : public QWidget {
    Q_OBJECT
public:
    explicit PictureLabel(QWidget* parent = nullptr);

    void setPicture(Picture picture);

    QSize sizeHint() const override { return {170, 150}; }
    QSize minimumSizeHint() const override { return {70, 60}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Picture picture_;
};

} // namespace statewalk::gui
