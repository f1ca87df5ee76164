#include "gui/widgets/text_batch.h"

#include <QGlyphRun>

#include <numeric>

namespace statewalk::gui {

void TextBatch::add(const QRectF& box, Qt::Alignment alignment, const QString& text) {
    if (std::ranges::any_of(text, [](QChar letter) { return letter < ' ' || letter > '~'; }))
        return complexTexts_.append({box, alignment, text});

    const QList<quint32> glyphs = raw_.glyphIndexesForString(text);
    const QList<QPointF> advances = raw_.advancesForGlyphIndexes(glyphs);
    const double width = std::accumulate(advances.begin(), advances.end(), QPointF()).x();
    if (width > box.width() + 1 && text.size() > 8) { // so that nobody takes a part for the whole
        const auto fitting = static_cast<qsizetype>(text.size() * box.width() / width);
        return add(box, alignment,
                   text.left(std::clamp<qsizetype>(fitting - 2, 0, text.size() - 4)) + "...");
    }
    const double spare = box.height() - raw_.ascent() - raw_.descent();
    const double above = alignment.testFlag(Qt::AlignTop)      ? 0
                         : alignment.testFlag(Qt::AlignBottom) ? spare
                                                               : spare / 2;
    const double before = alignment.testFlag(Qt::AlignRight)     ? box.width() - width
                          : alignment.testFlag(Qt::AlignHCenter) ? (box.width() - width) / 2
                                                                 : 0;
    QPointF place =
        (box.topLeft() + QPointF(std::max(before, 0.0), above + raw_.ascent())).toPoint();
    for (qsizetype i = 0; i < glyphs.size() && place.x() + advances[i].x() <= box.right() + 1;
         ++i) {
        glyphs_.append(glyphs[i]);
        places_.append(place);
        place += advances[i];
    }
}

void TextBatch::paint(QPainter& painter, const QColor& colour) const {
    painter.setPen(colour);
    painter.setFont(font_);
    for (const auto& [box, alignment, text] : complexTexts_)
        painter.drawText(box, alignment.toInt() | Qt::TextSingleLine, text);
    if (glyphs_.isEmpty()) return;
    QGlyphRun run;
    run.setRawFont(raw_);
    run.setGlyphIndexes(glyphs_);
    run.setPositions(places_);
    painter.drawGlyphRun({}, run);
}

} // namespace statewalk::gui
