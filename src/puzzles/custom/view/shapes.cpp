#include "puzzles/custom/view/shapes.h"

#include "paint/parts.h"
#include "paint/role_marks.h"
#include "paint/theme.h"

#include <QPainterPath>

#include <algorithm>

namespace statewalk::custom {
namespace {

Colour colourOf(const Sprite& sprite) {
    return static_cast<Colour>(static_cast<int>(sprite.tint));
}

QColor paintFor(Colour colour) {
    const bool dark = theme().window.lightness() < 128;
    switch (colour) {
    case Colour::Red: return 0xd63a3a;
    case Colour::Orange: return 0xe0661a;
    case Colour::Yellow: return 0xffc928;
    case Colour::Green: return 0x4c9a4a;
    case Colour::Blue: return 0x2f6fe4;
    case Colour::Purple: return 0x8a4fd8;
    case Colour::Pink: return 0xf08cb4;
    case Colour::Brown: return 0x8a6644;
    case Colour::Grey: return 0x737f94;
    case Colour::Black: return 0x1c2028;
    case Colour::White: return Qt::white;
    case Colour::Water: return dark && !theme().outlined ? 0x2a7ab8 : 0x7cc4f4;
    case Colour::Plain: return theme().button;
    case Colour::Hollow: return theme().socket;
    default:
        return pieceColour((static_cast<int>(colour) - static_cast<int>(Colour::Rainbow)) /
                           (pureTints - 1.0));
    }
}

/// Lines and letters in black or white take the theme's own ink, so that they always show.
QColor inkFor(Colour colour) {
    const bool neutral = colour == Colour::Black || colour == Colour::White;
    return neutral || theme().outlined ? theme().text : paintFor(colour);
}

/// One line of plain text. It shrinks to fit, down to `smallest`, and is then cut short.
void writeInside(QPainter& painter, const QRectF& box, const QString& words, const QColor& ink,
                 double height, double smallest, Qt::Alignment alignment = Qt::AlignCenter) {
    constexpr int measuredAt = 40;
    if (words.isEmpty() || box.width() <= 0 || height <= 0) return;
    const QString line = words.left(200).simplified();
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(measuredAt);
    const QFontMetricsF metrics(font);
    const double fitting = measuredAt * box.width() / (metrics.horizontalAdvance(line) + 2);
    const double scale = std::min(height, std::max(fitting, smallest)) / measuredAt;
    painter.save();
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(QRectF(box.topLeft() / scale, box.size() / scale),
                     static_cast<int>(alignment) | Qt::TextDontClip,
                     metrics.elidedText(line, Qt::ElideMiddle, box.width() / scale));
    painter.restore();
}

void writeLabel(QPainter& painter, const QRectF& box, const Sprite& sprite, const QColor& ink) {
    const double margin = box.width() * 0.07;
    writeInside(painter, box.adjusted(margin, 0, -margin, 0), QString::fromStdString(sprite.label),
                ink, box.height() * 0.66, std::min(box.height(), box.width()) * 0.2);
}

/// On paper a colour becomes pale, and gets a black edge.
void fillForm(QPainter& painter, const QPainterPath& path, const Sprite& sprite,
              const QRectF& labelBox) {
    const Colour colour = colourOf(sprite);
    const bool neutral = colour == Colour::Plain || colour == Colour::Hollow;
    QColor paint = paintFor(colour);
    if (theme().outlined && !neutral && colour != Colour::Black)
        paint = blend(paint, Qt::white, colour == Colour::Water ? 0.3 : 0.7);
    const QRectF box = boxOf(sprite);
    const bool needsEdge =
        colour == Colour::Plain || colour == Colour::White || colour == Colour::Black;
    painter.setPen(theme().outlined ? QPen(theme().text, 2.5)
                   : needsEdge      ? QPen(blend(theme().line, theme().text, 0.2), 2)
                                    : QPen(Qt::NoPen));
    painter.setBrush(theme().outlined || neutral
                         ? QBrush(paint)
                         : lit(box.topLeft(), box.bottomLeft(), paint, 0.16));
    painter.drawPath(path);
    const QColor ink = qGray(paint.rgb()) > 160 ? QColor(0x1c2433) : QColor(Qt::white);
    writeLabel(painter, labelBox, sprite, colour == Colour::Hollow ? blend(paint, ink, 0.55) : ink);
}

double cornerOf(const QRectF& box) {
    return std::min(12.0, std::min(box.width(), box.height()) * 0.2);
}

void paintBoxForm(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    if (box.isEmpty()) return;
    QPainterPath path;
    path.addRoundedRect(box, cornerOf(box), cornerOf(box));
    fillForm(painter, path, sprite, box);
}

void paintOvalForm(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    QPainterPath path;
    path.addEllipse(box);
    fillForm(painter, path, sprite, QRectF(box.topLeft() * 0.85, box.size() * 0.85));
}

void paintBoatForm(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    const QPointF bow(box.width() * 0.22, 0);
    QPainterPath path(box.topLeft());
    path.quadTo(box.bottomLeft() + bow * 0.2, box.bottomLeft() + bow);
    path.lineTo(box.bottomRight() - bow);
    path.quadTo(box.bottomRight() - bow * 0.2, box.topRight());
    path.closeSubpath();
    fillForm(painter, path, sprite, QRectF(box.topLeft() * 0.8, box.size() * 0.8));
}

void paintPersonForm(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    const double head = std::min(box.width() * 0.36, box.height() * 0.19);
    const QRectF body = box.adjusted(0, head * 2.1, 0, 0);
    const double shoulder = std::min(body.width(), body.height()) * 0.55;
    QPainterPath path(body.bottomLeft());
    path.lineTo(body.left(), body.top() + shoulder);
    path.quadTo(body.topLeft(), {0, body.top()});
    path.quadTo(body.topRight(), {body.right(), body.top() + shoulder});
    path.lineTo(body.bottomRight());
    path.closeSubpath();
    path.addEllipse({0, box.top() + head}, head, head);
    fillForm(painter, path, sprite, body.adjusted(0, body.height() * 0.15, 0, 0));
}

/// It is open at the top and clear, so that a box behind it looks like what it holds.
void paintCupForm(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    const double wall = std::min(9.0, box.width() * 0.06);
    const double corner = cornerOf(box);
    QPainterPath path(box.topLeft());
    path.lineTo(box.left(), box.bottom() - corner);
    path.quadTo(box.bottomLeft(), {box.left() + corner, box.bottom()});
    path.lineTo(box.right() - corner, box.bottom());
    path.quadTo(box.bottomRight(), {box.right(), box.bottom() - corner});
    path.lineTo(box.topRight());
    painter.strokePath(path, QPen(inkFor(colourOf(sprite)), wall, Qt::SolidLine, Qt::RoundCap));
    const double height = std::min(box.height(), box.width() * 0.8);
    writeLabel(painter, box.adjusted(0, box.height() - height, 0, 0), sprite, theme().text);
}

void paintTextForm(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    writeInside(painter, box, QString::fromStdString(sprite.label), inkFor(colourOf(sprite)),
                box.height() * 0.7, box.height() * 0.4);
}

void paintLineForm(QPainter& painter, const Sprite& sprite) {
    painter.setPen(QPen(inkFor(colourOf(sprite)), 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(toQt(sprite.size * -0.5), toQt(sprite.size * 0.5));
    writeInside(painter, {-30, -30, 60, 24}, QString::fromStdString(sprite.label), theme().text, 22,
                12);
}

void paintTrayForm(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    painter.setPen(theme().outlined ? QPen(theme().text, 1) : QPen(Qt::NoPen));
    painter.setBrush(colourOf(sprite) == Colour::Hollow ? theme().socket : theme().tray);
    painter.drawRoundedRect(box, cornerOf(box) * 1.3, cornerOf(box) * 1.3);
}

} // namespace

SpriteShape spriteShapeOf(Form form) {
    switch (form) {
    case Form::Oval: return {"custom-oval", paintOvalForm};
    case Form::Cup: return {"custom-cup", paintCupForm};
    case Form::Boat: return {"custom-boat", paintBoatForm};
    case Form::Person: return {"custom-person", paintPersonForm};
    case Form::Text: return {"custom-text", paintTextForm};
    case Form::Line: return {"custom-line", paintLineForm, 32};
    case Form::Tray: return {"custom-tray", paintTrayForm};
    default: return {"custom-box", paintBoxForm};
    }
}

void paintOutline(QPainter& painter, const Sprite& sprite) {
    const auto meaning = static_cast<Outlined>(static_cast<int>(sprite.tint));
    const double gap = meaning == Outlined::Destination ? -1.5 : 3;
    const QRectF box = boxOf(sprite).adjusted(-gap, -gap, gap, gap);
    const double corner = cornerOf(box) + 2;
    painter.setBrush(Qt::NoBrush);
    if (meaning == Outlined::Hinted) {
        painter.setPen(QPen(QColor(0x3d2c00), 8));
        painter.drawRoundedRect(box, corner, corner);
    }
    painter.setPen(meaning == Outlined::Hinted    ? QPen(QColor(0xffd23e), 5)
                   : meaning == Outlined::Held    ? QPen(theme().accent, 5)
                   : meaning == Outlined::Changed ? QPen(theme().text, 2.5)
                                                  : QPen(theme().accent, 3, Qt::DashLine));
    painter.drawRoundedRect(box, corner, corner);
}

void paintMoveButton(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite).adjusted(2, 2, -2, -2);
    const QColor edge = sprite.raised ? inHandColour() : theme().accent;
    painter.setPen(QPen(edge, sprite.raised ? 5 : 1.5));
    painter.setBrush(blend(theme().card, edge, sprite.raised ? 0.3 : 0.1));
    painter.drawRoundedRect(box, 10, 10);
    const QString label = QString::fromStdString(sprite.label);
    const QString cost = label.section('\t', 2);
    const QRectF key(box.left() + 8, -12, 24, 24);
    fillRounded(painter, key, 6, theme().accent);
    writeInside(painter, key, label.section('\t', 0, 0), theme().onAccent, smallestType,
                smallestType);
    QRectF name = box.adjusted(39, 0, -7, 0);
    constexpr auto left = Qt::AlignLeft | Qt::AlignVCenter;
    if (!cost.isEmpty()) {
        writeInside(painter, name.adjusted(0, box.height() * 0.5, 0, -3), cost, theme().quietText,
                    smallestType, smallestType, left);
        name.adjust(0, 3, 0, -box.height() * 0.48);
    }
    writeInside(painter, name, label.section('\t', 1, 1), theme().text, 20, smallestType, left);
}

} // namespace statewalk::custom
