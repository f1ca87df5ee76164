#include "paint/parts.h"
#include "paint/theme.h"
#include "puzzles/custom/view/shapes.h"

#include <QPainter>

#include <algorithm>

namespace statewalk::custom {
namespace {

/// A term has no spaces, so its lines may also break after a comma or an opening bracket.
QString breakable(const std::string& text) {
    constexpr int mostLetters = 160;
    QString words = QString::fromStdString(text).simplified();
    if (words.size() > mostLetters) words = words.left(mostLetters) + QChar(0x2026);
    const QString mayBreak(QChar(0x200b));
    return words.replace(',', ',' + mayBreak).replace('(', '(' + mayBreak);
}

void writeWrapped(QPainter& painter, const QRectF& box, const std::string& text, double largest) {
    constexpr int measuredAt = 40;
    constexpr int flags = static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap | Qt::TextDontClip;
    if (box.isEmpty() || text.empty()) return;
    const QString words = breakable(text);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(measuredAt);
    const QFontMetricsF metrics(font);
    const double filling =
        std::sqrt(box.width() * box.height() / (metrics.horizontalAdvance(words) + 1) / measuredAt);
    double scale = std::min({largest / measuredAt, box.height() / metrics.height(), filling});
    const auto room = [&] { return QRectF(box.topLeft() / scale, box.size() / scale); };
    for (int tries = 0; tries < 30; ++tries, scale *= 0.93) {
        const QSizeF needed = metrics.boundingRect(room(), flags, words).size();
        if (needed.width() <= room().width() && needed.height() <= room().height() + 1) break;
    }
    painter.save();
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(theme().text);
    painter.drawText(room(), flags, words);
    painter.restore();
}

} // namespace

double typeThatFills(Point room, std::size_t letters) {
    return std::min(room.y / lineSpacing,
                    std::sqrt(room.x * room.y / (letters * letterWidth * lineSpacing)));
}

void paintPassage(QPainter& painter, const Sprite& sprite) {
    writeWrapped(painter, boxOf(sprite), sprite.label, sprite.tint);
}

void paintTextIfTiny(QPainter& painter, const Sprite& sprite) {
    constexpr double smallestPiece = 11; // in pixels
    constexpr double smallestLetter = 8; // below this, colours tell more than text does
    const double scale = painter.deviceTransform().m11();
    if (sprite.tint * scale >= smallestPiece ||
        typeThatFills(sprite.size, sprite.label.size()) * scale < smallestLetter)
        return;
    painter.fillRect(boxOf(sprite), theme().card);
    writeWrapped(painter, boxOf(sprite), sprite.label, sprite.size.y);
}

} // namespace statewalk::custom
