#pragma once

#include <QLabel>

namespace statewalk::gui {

/// Large text that stays inside the room that it is given. It wraps, and then gets smaller.
class FittedText : public QLabel {
public:
    FittedText(QFont::Weight weight, Qt::Alignment alignment, QWidget* parent);

    /// Moves the text, and sets the height of its letters where they have room.
    void place(const QRect& area, double pixels);

    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont::Weight weight_;
    int pixels_ = 14;
};

/// Draws text in the painter's font, made smaller where it would not fit.
void drawFitted(QPainter& painter, const QRect& area, Qt::Alignment alignment, const QString& text);

} // namespace statewalk::gui
