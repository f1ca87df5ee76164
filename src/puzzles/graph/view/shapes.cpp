#include "puzzles/graph/view/shapes.h"

#include "paint/parts.h"
#include "paint/role_marks.h"
#include "paint/theme.h"
#include "puzzles/graph/view/lettering.h"

#include <array>

namespace statewalk::graph {
namespace {

QFont fontOf(const QPainter& painter, int type, bool bold) {
    QFont font = painter.font();
    font.setPixelSize(type);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting); // so that widths hold at every scale
    return font;
}

/// A text that is too wide keeps its height, and is made narrower.
void paintSqueezed(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                   const QColor& ink) {
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    painter.save();
    painter.translate(box.center());
    if (width > box.width()) painter.scale(box.width() / width, 1);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(QRectF(-1, -1, 2, 2), Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}

/// Only a name is ever cut short. A number that was cut short could look like another.
void paintName(QPainter& painter, const QRectF& box, const QString& name) {
    const QFont font = fontOf(painter, nameType, true);
    paintSqueezed(painter, box,
                  QFontMetricsF(font).elidedText(name, Qt::ElideMiddle, box.width() * 1.75), font,
                  theme().text);
}

/// The letter is small, so that the value stands out. A `leading` figure is the one that decides.
void paintFigure(QPainter& painter, const QRectF& box, const QString& figure, bool leading) {
    const QString letter = figure.left(figure.lastIndexOf(' ') + 1);
    const QString value = figure.mid(letter.size());
    const QFont small = fontOf(painter, leading ? figureType : smallType, false);
    const QFont large = fontOf(painter, leading ? leadingType : figureType, leading);
    const double letterWidth = QFontMetricsF(small).horizontalAdvance(letter) - 2;
    const double width = letterWidth + QFontMetricsF(large).horizontalAdvance(value);
    painter.save();
    painter.translate(box.center().x(), box.bottom());
    if (width > box.width()) painter.scale(box.width() / width, 1);
    painter.setFont(small);
    painter.setPen(theme().outlined || leading ? theme().text
                                               : blend(theme().text, theme().quietText, 0.5));
    painter.drawText(QPointF(-width / 2, 0), letter);
    painter.setFont(large);
    if (value != "?") painter.setPen(theme().text);
    painter.drawText(QPointF(letterWidth - width / 2, 0), value);
    painter.restore();
}

/// A figure with its meaning in words, such as "380 to go". It is bold once the node is `reached`.
void paintWords(QPainter& painter, const QRectF& box, const std::string& figure, bool reached) {
    const auto [before, value, after] = partsOfFigure(figure);
    const QFont plain = fontOf(painter, wordsType, false);
    const std::array<std::pair<QString, QFont>, 3> runs{
        {{QString::fromUtf8(before), plain},
         {QString::fromUtf8(value), fontOf(painter, leadingType, reached)},
         {QString::fromUtf8(after), plain}}};
    double width = 0;
    for (const auto& [text, font] : runs)
        width += QFontMetricsF(font).horizontalAdvance(text);
    painter.save();
    painter.translate(box.center().x(), box.bottom());
    if (width > box.width()) painter.scale(box.width() / width, 1);
    painter.setPen(theme().text);
    for (double left = -width / 2; const auto& [text, font] : runs) {
        painter.setFont(font);
        painter.drawText(QPointF(left, 0), text);
        left += QFontMetricsF(font).horizontalAdvance(text);
    }
    painter.restore();
}

/// In black and white, the kind of line and its width still tell the roles apart.
void paintBox(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite).adjusted(1, 1, -1, -1);
    painter.setBrush(Qt::NoBrush);
    const bool reached = sprite.role != Role::Unborn;
    const QColor colour = reached            ? roleColour(sprite.role)
                          : theme().outlined ? theme().text
                                             : blend(theme().quietText, theme().card, 0.25);
    if (sprite.raised) {
        painter.setPen(QPen(inHandColour(), 10));
        painter.drawRoundedRect(box.adjusted(-4, -4, 4, 4), 18, 18);
    }
    painter.setPen(QPen(colour, reached ? 3.5 : 2.2,
                        sprite.role == Role::Frontier ? Qt::DashLine : Qt::SolidLine));
    // An explored node has a plate behind it.
    if (sprite.role != Role::Expanded && sprite.role != Role::Solution)
        painter.setBrush(sprite.home && !reached
                             ? blend(theme().card, theme().good, 0.2)
                             : blend(theme().card, colour, reached ? 0.16 : 0.05));
    painter.drawRoundedRect(box, 14, 14);
    if (sprite.home) {
        painter.setPen(QPen(theme().good, 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box.adjusted(-6, -6, 6, 6), 19, 19);
    }
}

void paintChevronArrow(QPainter& painter, QPointF tail, QPointF tip) {
    const QLineF line(tail, tip);
    painter.save();
    painter.translate(tip);
    painter.rotate(-line.angle());
    painter.setPen(QPen(theme().warning, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(QPointF(-line.length(), 0), QPointF());
    painter.drawPolyline(QPolygonF({{-10, -7}, {0, 0}, {-10, 7}}));
    painter.restore();
}

} // namespace

void paintNode(QPainter& painter, const Sprite& sprite) {
    if (sprite.label.empty()) // in an icon
        return fillRounded(painter, {-50, -50, 100, 100}, 50, theme().accent);
    paintBox(painter, sprite);
    const QRectF box = boxOf(sprite);
    const QStringList lines = QString::fromStdString(sprite.label).split('\n');
    const double below = lines.size() > 1 ? figureRow + 6 : 0;
    paintName(painter, box.adjusted(boxPadding, 0, -boxPadding - sprite.tint, -below), lines[0]);
    if (lines.size() == 1) return;
    const QStringList figures = lines[1].split('\t');
    QRectF column(box.left() + boxPadding / 2, box.bottom() - 9,
                  (box.width() - boxPadding) / figures.size(), 0);
    if (figures.size() == 1 && !lines[1].contains('='))
        return paintWords(painter, column, lines[1].toStdString(), sprite.role != Role::Unborn);
    for (const QString& figure : figures) {
        paintFigure(painter, column, figure, figures.size() == 1 && sprite.role != Role::Unborn);
        column.translate(column.width(), 0);
    }
}

void paintCost(QPainter& painter, const Sprite& sprite) {
    fillRounded(painter, boxOf(sprite), 12, theme().card);
    paintSqueezed(painter, boxOf(sprite), QString::fromStdString(sprite.label),
                  fontOf(painter, costType, true), theme().text);
}

void paintTag(QPainter& painter, const Sprite& sprite) {
    fillRounded(painter, boxOf(sprite), 8, theme().accent);
    paintSqueezed(painter, boxOf(sprite).adjusted(4, 0, -4, 0),
                  QString::fromStdString(sprite.label), fontOf(painter, tagType, true),
                  theme().card);
}

void paintEndBadge(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    const double radius = box.height() / 2;
    const bool isGoal = sprite.tint != 0;
    const QColor colour = isGoal ? QColor(0x178a4e) : pieceColour(0);
    if (!theme().outlined) paintShadow(painter, box, radius, sprite.raised);
    fillRounded(painter, box, radius,
                theme().outlined ? QBrush(theme().text)
                                 : QBrush(lit(box.topLeft(), box.bottomLeft(), colour, 0.15)));
    const QColor ink = theme().outlined ? theme().card : QColor(Qt::white);
    paintSqueezed(painter, box.adjusted(32, 0, -10, -2), QString::fromStdString(sprite.label),
                  fontOf(painter, badgeType, true), ink);
    painter.translate(box.left() + 21, 0);
    painter.setPen(QPen(ink, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    if (!isGoal) return painter.drawEllipse(QPointF(-1, 0), 5, 5);
    painter.drawLine(QPointF(-6, -10), QPointF(-6, 11));
    painter.drawPolygon(QPolygonF({{-6, -10}, {8, -4}, {-6, 2}}));
}

void paintPlate(QPainter& painter, const Sprite& sprite) {
    const double strength = theme().card.lightness() < 128 ? 0.5 : 0.85; // so the name stays clear
    fillRounded(painter, boxOf(sprite).adjusted(1, 1, -1, -1), 14,
                blend(theme().card, distanceColour(sprite.tint), strength));
}

void paintGlow(QPainter& painter, const Sprite& sprite) {
    const QColor colour = sprite.home ? walkerColour() : theme().accent;
    QColor wash = colour;
    wash.setAlpha(45);
    painter.setPen(QPen(wash, 18));
    painter.setBrush(Qt::NoBrush);
    if (!sprite.home) painter.drawRoundedRect(boxOf(sprite), 14, 14);
    painter.setPen(QPen(colour, 4.5));
    painter.setBrush(wash);
    painter.drawRoundedRect(boxOf(sprite), 14, 14);
}

void paintTie(QPainter& painter, const Sprite& sprite) {
    painter.setPen(QPen(theme().text, 1.5, Qt::DotLine));
    painter.drawLine(toQt(sprite.size * -0.5), toQt(sprite.size * 0.5));
    painter.setBrush(theme().text);
    painter.drawEllipse(toQt(sprite.size * 0.5), 4, 4);
}

void paintOrder(QPainter& painter, const Sprite& sprite) {
    if (sprite.home) {
        fillRounded(painter, {-14, -14, 28, 28}, 14, theme().good);
        painter.setPen(QPen(theme().card, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        return painter.drawPolyline(QPolygonF({{-7, 0}, {-2, 6}, {7, -6}}));
    }
    if (sprite.label.empty()) return paintNodeDot(painter, {}, 9, sprite.role);
    fillRounded(painter, boxOf(sprite), sprite.size.y / 2, roleColour(sprite.role));
    paintSqueezed(painter, boxOf(sprite).adjusted(4, 0, -4, 0),
                  QString::fromStdString(sprite.label), fontOf(painter, tagType, true),
                  theme().card);
}

void paintParentArrow(QPainter& painter, const Sprite& sprite) {
    paintChevronArrow(painter, toQt(sprite.size * -0.5), toQt(sprite.size * 0.5));
}

void paintKey(QPainter& painter, const Sprite& sprite) {
    const QStringList words = QString::fromStdString(sprite.label).split('\t');
    const QFont font = fontOf(painter, sprite.size.x > 1200 ? badgeType : tagType, false);
    const auto roomFor = [&](int index) {
        return std::min(QFontMetricsF(font).horizontalAdvance(words.value(index)),
                        (sprite.size.x - 150) / static_cast<double>(words.size()));
    };
    const double first = roomFor(0);
    const double second = roomFor(1);
    painter.translate(-(first + second + 110) / 2, 0);
    paintOrder(painter, {.size = {28, 28}, .label = "1", .role = Role::Expanded});
    paintSqueezed(painter, {22, 0, first, 0}, words.value(0), font, theme().quietText);
    paintChevronArrow(painter, {first + 86, 0}, {first + 54, 0});
    paintSqueezed(painter, {first + 96, 0, second, 0}, words.value(1), font, theme().quietText);
}

} // namespace statewalk::graph
