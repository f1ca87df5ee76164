#include "gui/terminal/screen_painter.h"

#include "gui/terminal/line_drawing.h"

#include <QGlyphRun>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>

namespace statewalk::gui {
namespace {

// A glyph of DejaVu Sans Mono, as fractions of the font's size.
constexpr qreal glyphWidth = 0.602;
constexpr qreal glyphHeight = 1.164;
constexpr qreal glyphAscent = 0.928;

// How far a cell may stretch to fill the space, as its height over its width.
constexpr qreal squattestCell = 1.3;
constexpr qreal tallestCell = 2.4;

constexpr int dimAlpha = 85; // of blinking text, which stays readable as it did on a VT100

bool beginsWideCharacter(const vt::Screen::Row& cells, int column) {
    return column + 1 < vt::screenColumns && cells[column + 1].character == vt::Cell::rightHalf;
}

} // namespace

ScreenPainter::ScreenPainter()
    : font_(QStringLiteral(":/fonts/DejaVuSansMono.ttf"), 12, QFont::PreferVerticalHinting) {
    setColours(TerminalColours::Green);
}

void ScreenPainter::setColours(TerminalColours colours) {
    switch (colours) {
    case TerminalColours::Green: colours_ = {0x2c313a, 0x08130c, 0x5cf28c, 0x24693c}; break;
    case TerminalColours::Amber: colours_ = {0x35302b, 0x160e04, 0xffbb45, 0x7a5314}; break;
    case TerminalColours::Paper: colours_ = {0xc5bfb1, 0xfbf8ef, 0x23211d, 0xa9c9ef}; break;
    }
}

qreal ScreenPainter::snapped(qreal length) const {
    return std::round(length * pixelRatio_) / pixelRatio_;
}

void ScreenPainter::fit(QSizeF size, qreal pixelRatio) {
    if (size == size_ && pixelRatio == pixelRatio_) return;
    size_ = size;
    pixelRatio_ = pixelRatio;
    border_ = snapped(std::clamp(std::min(size.width(), size.height()) / 80, 3.0, 10.0));

    // The bezel takes one border's width, and the glass round the cells as much again.
    const qreal width = std::max((size.width() - 4 * border_) / vt::screenColumns, 1.0);
    const qreal height = std::max((size.height() - 4 * border_) / vt::screenRows, 1.0);
    cell_ = {std::min(width, height / squattestCell), std::min(height, width * tallestCell)};
    origin_ = {(size.width() - cell_.width() * vt::screenColumns) / 2,
               (size.height() - cell_.height() * vt::screenRows) / 2};

    const qreal fontSize = std::min(cell_.width() / glyphWidth, cell_.height() / glyphHeight);
    font_.setPixelSize(std::max(fontSize, 1.0));
    widening_ = cell_.width() / (fontSize * glyphWidth);
    baseline_ = snapped((cell_.height() - fontSize * glyphHeight) / 2 + fontSize * glyphAscent);
    stroke_ = std::max(qRound(fontSize * pixelRatio / 12), 1);
    fallback_.resize(fontSize * pixelRatio, baseline_ * pixelRatio);
}

QRectF ScreenPainter::cellRect(vt::Place place) const {
    const auto corner = [this](int row, int column) {
        return QPointF(snapped(origin_.x() + column * cell_.width()),
                       snapped(origin_.y() + row * cell_.height()));
    };
    return {corner(place.row, place.column), corner(place.row + 1, place.column + 1)};
}

QRect ScreenPainter::pixelsOf(vt::Place place) const {
    const QRectF cell = cellRect(place);
    return {(cell.topLeft() * pixelRatio_).toPoint(), (cell.size() * pixelRatio_).toSize()};
}

QRectF ScreenPainter::fromPixels(const QRect& pixels) const {
    return {QPointF(pixels.topLeft()) / pixelRatio_, QSizeF(pixels.size()) / pixelRatio_};
}

vt::Place ScreenPainter::placeAt(QPointF point) const {
    point -= origin_;
    return {std::clamp(static_cast<int>(point.y() / cell_.height()), 0, vt::screenRows - 1),
            std::clamp(static_cast<int>(point.x() / cell_.width()), 0, vt::screenColumns - 1)};
}

void ScreenPainter::paint(QPainter& painter, const QRect& exposed, const vt::Screen& screen,
                          Cursor cursor, Blink blink,
                          const std::optional<CellRange>& selection) const {
    const QColor background = screen.reversed() ? colours_.text : colours_.glass;
    paintBezel(painter, exposed, background);
    const int lastRow = placeAt(exposed.bottomLeft() + QPoint(0, 1)).row;
    for (int row = placeAt(exposed.topLeft() - QPoint(0, 1)).row; row <= lastRow; ++row) {
        const vt::Screen::Row& cells = screen.cells()[row];
        std::map<QRgb, Glyphs> glyphsByInk;
        for (int column = 0; column < vt::screenColumns; ++column) {
            const vt::Place place{row, column};
            const vt::Cell& cell = cells[column];
            const vt::Attributes style = cell.attributes;
            const vt::Place start{row, column - (cell.character == vt::Cell::rightHalf ? 1 : 0)};
            const bool underCursor =
                cursor == Cursor::Solid && (screen.cursor() == place || screen.cursor() == start);
            const bool selected = selection && selection->contains(start);
            const bool reverse = !selected && (style.reverse != screen.reversed()) != underCursor;
            const QColor paper = selected  ? colours_.selection
                                 : reverse ? colours_.text
                                           : colours_.glass;
            if (paper != background) painter.fillRect(cellRect(place), paper);

            QColor ink = reverse ? colours_.glass : colours_.text;
            if (style.blink && blink == Blink::Dim) ink.setAlpha(dimAlpha);
            paintRules(painter, place, style.underline, style.blink && blink == Blink::Dotted, ink);
            // Dark on bright looks thin unless it is as heavy as bold.
            if (!paintSpecial(painter, cells, place, ink) && cell.character != ' ')
                addGlyph(glyphsByInk[ink.rgba()], cell.character, place, style.bold || reverse);
        }
        for (const auto& [ink, glyphs] : glyphsByInk)
            paintGlyphs(painter, glyphs, QColor::fromRgba(ink));
    }
    if (cursor == Cursor::Hollow) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(screen.reversed() ? colours_.glass : colours_.text);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(cellRect(screen.cursor()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void ScreenPainter::paintBezel(QPainter& painter, const QRect& exposed, QColor background) const {
    const QRectF whole({}, size_);
    const QRectF glass = whole.adjusted(border_, border_, -border_, -border_);
    const qreal radius = 1.5 * border_;
    if (glass.adjusted(radius / 3, radius / 3, -radius / 3, -radius / 3).contains(exposed)) {
        painter.fillRect(exposed, background);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours_.bezel);
    painter.drawRoundedRect(whole, radius + border_, radius + border_);
    painter.setBrush(background);
    painter.drawRoundedRect(glass, radius, radius);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void ScreenPainter::paintRules(QPainter& painter, vt::Place place, bool underline, bool dots,
                               QColor ink) const {
    if (!underline && !dots) return;
    QRect rule = pixelsOf(place);
    rule.setTop(rule.bottom() + 1 - stroke_);
    if (underline) painter.fillRect(fromPixels(rule), ink);
    if (!dots) return;
    if (underline) rule.translate(0, -2 * stroke_);
    for (const int x : {rule.left(), rule.left() + rule.width() / 2})
        painter.fillRect(fromPixels({x, rule.top(), std::max(rule.width() / 4, 1), stroke_}), ink);
}

bool ScreenPainter::paintSpecial(QPainter& painter, const vt::Screen::Row& cells, vt::Place place,
                                 QColor ink) const {
    const vt::Cell& cell = cells[place.column];
    const bool isRightHalf = cell.character == vt::Cell::rightHalf;
    const bool wide = isRightHalf || beginsWideCharacter(cells, place.column);
    const bool simple = !wide && cell.marks.front() == 0;
    if (simple && cell.character <= '~') return false;

    const QRect pixels = pixelsOf(place);
    if (const QRegion lines = lineDrawing(cell.character, pixels, stroke_); !lines.isEmpty()) {
        ink.setAlphaF(static_cast<float>(ink.alphaF() * shadeOf(cell.character)));
        for (const QRect& part : lines)
            painter.fillRect(fromPixels(part), ink);
        return true;
    }
    if (simple && font_.supportsCharacter(cell.character)) return false;

    // Each half of a wide character is painted with its own cell, so nothing can spill over.
    const int first = place.column - (isRightHalf ? 1 : 0);
    const QRect box = pixelsOf({place.row, first}) | pixelsOf({place.row, first + (wide ? 1 : 0)});
    const QImage picture = fallback_.picture(cells[first], box.size(), ink);
    painter.setOpacity(ink.alphaF());
    painter.drawImage(fromPixels(pixels), picture, pixels.translated(-box.topLeft()));
    painter.setOpacity(1);
    return true;
}

// Glyphs are placed one by one, since a cell is rarely exactly as wide as the font's advance.
// A heavy one is struck twice, as the VT100 did for bold.
void ScreenPainter::addGlyph(Glyphs& glyphs, char32_t character, vt::Place place,
                             bool heavy) const {
    const QPointF position((origin_.x() + place.column * cell_.width()) / widening_,
                           cellRect(place).top() + baseline_);
    for (int strike = 0; strike < (heavy ? 2 : 1); ++strike) {
        glyphs.characters += character;
        glyphs.positions += position + QPointF(strike * cell_.width() / 16, 0);
    }
}

void ScreenPainter::paintGlyphs(QPainter& painter, const Glyphs& glyphs, QColor ink) const {
    QGlyphRun run;
    run.setRawFont(font_);
    run.setGlyphIndexes(font_.glyphIndexesForString(QString::fromStdU32String(glyphs.characters)));
    run.setPositions(glyphs.positions);
    painter.setPen(ink);
    painter.save();
    painter.scale(widening_, 1);
    painter.drawGlyphRun({}, run);
    painter.restore();
}

} // namespace statewalk::gui
