#include "gui/compare/fitted_text.h"

#include <QPainter>

namespace statewalk::gui {

FittedText::FittedText(QFont::Weight weight, Qt::Alignment alignment, QWidget* parent)
    : QLabel(parent), weight_(weight) {
    setTextFormat(Qt::PlainText);
    setAlignment(alignment);
}

void FittedText::place(const QRect& area, double pixels) {
    pixels_ = qRound(pixels);
    setGeometry(area);
    update();
}

void FittedText::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QFont letters = font();
    letters.setWeight(weight_);
    letters.setPixelSize(pixels_);
    painter.setFont(letters);
    QString lines = text();
    // Short text that must wrap reads best if it wraps after its colon.
    const int needed = painter.fontMetrics().horizontalAdvance(lines);
    if (needed > width() && needed < 2 * width() && height() > 3 * pixels_)
        lines.replace(": ", ":\n");
    drawFitted(painter, rect(), alignment(), lines);
}

void drawFitted(QPainter& painter, const QRect& area, Qt::Alignment alignment,
                const QString& text) {
    constexpr int smallest = 10;
    const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    QFont font = painter.font();
    for (; font.pixelSize() > smallest; font.setPixelSize(font.pixelSize() - 1)) {
        const QSize needed = QFontMetrics(font).boundingRect(area, flags, text).size();
        if (needed.width() <= area.width() && needed.height() <= area.height()) break;
    }
    painter.save();
    painter.setFont(font);
    const QFontMetrics metrics(font);
    const bool holdsOneLine = area.height() < 2 * metrics.lineSpacing();
    painter.drawText(area, flags,
                     holdsOneLine ? metrics.elidedText(text, Qt::ElideRight, area.width()) : text);
    painter.restore();
}

} // namespace statewalk::gui
