#include "gui/compare/count_label.h"

#include "gui/compare/fitted_text.h"

#include <QPainter>
#include <QRegularExpression>

#include <algorithm>

namespace statewalk::gui {

CountLabel::CountLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
}

void CountLabel::place(const QRect& area, int letter) {
    letter_ = letter;
    setGeometry(area);
    update();
}

void CountLabel::paintEvent(QPaintEvent* /*event*/) {
    static const QRegularExpression digits(R"(\d(.?\d)*)");
    const QString number = digits.match(text()).captured();
    const QString words = text().remove(number).simplified();
    QFont small = font();
    small.setWeight(QFont::Medium);
    small.setPixelSize(letter_);
    QFont large = font();
    large.setBold(true);
    large.setPixelSize(std::clamp(height(), 1, 2 * letter_));

    QPainter painter(this);
    painter.setFont(large);
    if (height() > 5 * letter_) {
        const int middle = height() / 2;
        drawFitted(painter, {0, 0, width(), middle}, Qt::AlignHCenter | Qt::AlignBottom, number);
        painter.setFont(small);
        drawFitted(painter, {0, middle, width(), middle}, Qt::AlignHCenter | Qt::AlignTop, words);
        return;
    }
    const int indent = QFontMetrics(large).horizontalAdvance(number) + letter_ / 2;
    const int needed = indent + QFontMetrics(small).horizontalAdvance(words);
    const double shrink = std::min(1.0, static_cast<double>(width()) / needed);
    painter.translate(width() / 2.0, height() / 2.0);
    painter.scale(shrink, shrink);
    const QPoint start(-needed / 2, QFontMetrics(large).capHeight() / 2);
    painter.drawText(start, number);
    painter.setFont(small);
    painter.drawText(start + QPoint(indent, 0), words);
}

} // namespace statewalk::gui
