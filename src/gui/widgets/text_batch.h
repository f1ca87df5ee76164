#pragma once

#include <QPainter>
#include <QRawFont>

namespace statewalk::gui {

/// Many short texts in one font, painted together. drawText() would shape each by itself, which
/// takes far longer than painting it.
class TextBatch {
public:
    explicit TextBatch(const QFont& font) : font_(font), raw_(QRawFont::fromFont(font)) {}

    /// Adds one line of text. Whatever does not fit the box is left off.
    void add(const QRectF& box, Qt::Alignment alignment, const QString& text);
    void paint(QPainter& painter, const QColor& colour) const;

private:
    /// A text with characters outside ASCII, which may need shaping or another font.
    struct ComplexText {
        QRectF box;
        Qt::Alignment alignment;
        QString text;
    };

    QFont font_;
    QRawFont raw_;
    QList<quint32> glyphs_;
    QList<QPointF> places_;
    QList<ComplexText> complexTexts_;
};

} // namespace statewalk::gui
