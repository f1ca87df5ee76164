#include "gui/terminal/screen_painter.h"

#include <QGlyphRun>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace statewalk::gui {
namespace {

// A glyph of DejaVu Sans Mono, as fractions of the font's size.
constexpr qreal glyphWidth = 0.602;
constexpr qreal glyphHeight = 1.164;
constexpr qreal glyphAscent = 0.928;

// How far a cell may stretch to fill the space, as its height over its width.
constexpr qreal squattestCell = 1.3;
constexpr qreal tallestCell = 2.4;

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
}

QRectF ScreenPainter::cellRect(vt::Place place) const {
    const auto corner = [this](int row, int column) {
        return QPointF(snapped(origin_.x() + column * cell_.width()),
                       snapped(origin_.y() + row * cell_.height()));
    };
    return {corner(place.row, place.column), corner(place.row + 1, place.column + 1)};
}

vt::Place ScreenPainter::placeAt(QPointF point) const {
    point -= origin_;
    return {std::clamp(static_cast<int>(point.y() / cell_.height()), 0, vt::screenRows - 1),
            std::clamp(static_cast<int>(point.x() / cell_.width()), 0, vt::screenColumns - 1)};
}

void ScreenPainter::paint(QPainter& painter, const QRect& exposed, const vt::Screen& screen,
                          Cursor cursor, const std::optional<CellRange>& selection) const {
    paintBezel(painter, exposed);
    const int lastRow = placeAt(exposed.bottomLeft() + QPoint(0, 1)).row;
    for (int row = placeAt(exposed.topLeft() - QPoint(0, 1)).row; row <= lastRow; ++row) {
        vt::Screen::Row cells = screen.cells()[row];
        if (cursor == Cursor::Solid && row == screen.cursor().row)
            cells[screen.cursor().column].attributes.reverse ^= true;
        for (int column = 0; selection && column < vt::screenColumns; ++column)
            if (selection->contains({row, column})) cells[column].attributes.reverse = false;
        paintBackgrounds(painter, row, cells, selection);
        paintCharacters(painter, row, cells, false);
        paintCharacters(painter, row, cells, true);
    }
    if (cursor == Cursor::Hollow) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(colours_.text);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(cellRect(screen.cursor()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void ScreenPainter::paintBezel(QPainter& painter, const QRect& exposed) const {
    const QRectF whole({}, size_);
    const QRectF glass = whole.adjusted(border_, border_, -border_, -border_);
    const qreal radius = 1.5 * border_;
    if (glass.adjusted(radius / 3, radius / 3, -radius / 3, -radius / 3).contains(exposed)) {
        painter.fillRect(exposed, colours_.glass);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours_.bezel);
    painter.drawRoundedRect(whole, radius + border_, radius + border_);
    painter.setBrush(colours_.glass);
    painter.drawRoundedRect(glass, radius, radius);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void ScreenPainter::paintBackgrounds(QPainter& painter, int row, const vt::Screen::Row& cells,
                                     const std::optional<CellRange>& selection) const {
    for (int column = 0; column < vt::screenColumns; ++column) {
        const vt::Attributes attributes = cells[column].attributes;
        const bool selected = selection && selection->contains({row, column});
        if (selected || attributes.reverse)
            painter.fillRect(cellRect({row, column}),
                             selected ? colours_.selection : colours_.text);
        if (attributes.underline) {
            const QRectF cell = cellRect({row, column});
            painter.fillRect(cell.adjusted(0, cell.height() - 1, 0, 0),
                             attributes.reverse ? colours_.glass : colours_.text);
        }
    }
}

// Glyphs are placed one by one, since a cell is rarely exactly as wide as the font's advance.
void ScreenPainter::paintCharacters(QPainter& painter, int row, const vt::Screen::Row& cells,
                                    bool reverse) const {
    std::u32string characters;
    QList<QPointF> positions;
    const qreal top = cellRect({row, 0}).top();
    for (int column = 0; column < vt::screenColumns; ++column) {
        const vt::Cell& cell = cells[column];
        if (cell.character == ' ' || cell.attributes.reverse != reverse) continue;
        const QPointF position((origin_.x() + column * cell_.width()) / widening_, top + baseline_);
        // Bold is struck twice, as the VT100 did. Dark on bright looks thin without it, too.
        const int strikes = cell.attributes.bold || reverse ? 2 : 1;
        for (int strike = 0; strike < strikes; ++strike) {
            characters += cell.character;
            positions += position + QPointF(strike * cell_.width() / 16, 0);
        }
    }
    if (characters.empty()) return;

    QGlyphRun run;
    run.setRawFont(font_);
    run.setGlyphIndexes(font_.glyphIndexesForString(QString::fromStdU32String(characters)));
    run.setPositions(positions);
    painter.setPen(reverse ? colours_.glass : colours_.text);
    painter.save();
    painter.scale(widening_, 1);
    painter.drawGlyphRun({}, run);
    painter.restore();
}

} // namespace statewalk::gui
