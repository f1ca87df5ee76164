#include "gui/terminal/fallback_font.h"

#include "paint/typeface.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace statewalk::gui {
namespace {

// Few fonts have the line-drawing set's symbols for controls, which are only two small letters.
QString lettersFor(const vt::Cell& cell) {
    switch (cell.character) {
    case U'␉': return QStringLiteral("HT");
    case U'␊': return QStringLiteral("LF");
    case U'␋': return QStringLiteral("VT");
    case U'␌': return QStringLiteral("FF");
    case U'␍': return QStringLiteral("CR");
    case U'␤': return QStringLiteral("NL");
    default: return QString::fromStdU32String(cell.text());
    }
}

} // namespace

void FallbackFont::resize(qreal fontSize, qreal baseline) {
    fontSize_ = fontSize;
    baseline_ = baseline;
    pictures_.clear();
}

QImage FallbackFont::picture(const vt::Cell& cell, QSize box, QColor colour) const {
    const QString text = lettersFor(cell);
    const QString key = QString::asprintf("%d %d %x %d ", box.width(), box.height(), colour.rgb(),
                                          int{cell.attributes.bold}) +
                        text;
    if (const QImage* known = pictures_[key]) return *known;

    // After the two fonts that Statewalk brings, Qt tries all of the computer's.
    QFont font = typeface();
    font.setFamilies({QStringLiteral("DejaVu Sans Mono"), font.family()});
    font.setBold(cell.attributes.bold);
    font.setPixelSize(std::max(qRound(fontSize_), 1));
    const QRectF ink = QFontMetricsF(font).tightBoundingRect(text);

    QImage image(box, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (!ink.isEmpty() && !box.isEmpty()) {
        const qreal scale = std::min({1.0, box.width() / ink.width(), box.height() / ink.height()});
        // It stands on the same line as its neighbours, unless it would then stick out.
        const qreal baseline =
            std::max(std::min(baseline_, box.height() - ink.bottom() * scale), -ink.top() * scale);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(box.width() / 2.0 - ink.center().x() * scale, baseline);
        painter.scale(scale, scale);
        painter.setFont(font);
        painter.setPen(colour.rgb());
        painter.drawText(QPointF(), text);
    }
    pictures_.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace statewalk::gui
