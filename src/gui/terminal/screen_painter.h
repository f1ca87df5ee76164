#pragma once

#include "gui/terminal/fallback_font.h"
#include "terminal/screen.h"

#include <QColor>
#include <QRawFont>
#include <QRectF>

#include <optional>

class QPainter;

namespace statewalk::gui {

enum class TerminalColours { Green, Amber, Paper };

/// The cells from `first` to `last` inclusive, in reading order.
struct CellRange {
    vt::Place first;
    vt::Place last;

    [[nodiscard]] bool contains(vt::Place place) const { return first <= place && place <= last; }
};

/// Paints a VT100's screen inside a frame, as large as the space allows.
class ScreenPainter {
public:
    enum class Cursor { Hidden, Hollow, Solid };
    /// How blinking text looks: bright and dim in turn, or still, with a dotted line under it.
    enum class Blink { Bright, Dim, Dotted };

    ScreenPainter();

    void setColours(TerminalColours colours);
    void fit(QSizeF size, qreal pixelRatio);

    /// A cell's rectangle. Its edges lie on whole device pixels, so there are no gaps between
    /// cells.
    [[nodiscard]] QRectF cellRect(vt::Place place) const;
    /// The cell nearest to a point, even if the point is outside the screen.
    [[nodiscard]] vt::Place placeAt(QPointF point) const;

    void paint(QPainter& painter, const QRect& exposed, const vt::Screen& screen, Cursor cursor,
               Blink blink, const std::optional<CellRange>& selection) const;

private:
    /// The colours of the terminal's frame, background, text and selection.
    struct Colours {
        QColor bezel;
        QColor glass;
        QColor text;
        QColor selection;
    };

    /// Characters of one colour, to be drawn together.
    struct Glyphs {
        std::u32string characters;
        QList<QPointF> positions;
    };

    [[nodiscard]] qreal snapped(qreal length) const;
    /// A cell's rectangle in device pixels.
    [[nodiscard]] QRect pixelsOf(vt::Place place) const;
    [[nodiscard]] QRectF fromPixels(const QRect& pixels) const;
    void paintBezel(QPainter& painter, const QRect& exposed, QColor background) const;
    void paintRules(QPainter& painter, vt::Place place, bool underline, bool dots,
                    QColor ink) const;
    /// Paints a character that needs more than one plain glyph of the font. False for any other.
    bool paintSpecial(QPainter& painter, const vt::Screen::Row& cells, vt::Place place,
                      QColor ink) const;
    void addGlyph(Glyphs& glyphs, char32_t character, vt::Place place, bool heavy) const;
    void paintGlyphs(QPainter& painter, const Glyphs& glyphs, QColor ink) const;

    Colours colours_;
    QRawFont font_;
    FallbackFont fallback_;
    QSizeF size_;
    qreal pixelRatio_ = 1;
    qreal border_ = 0;
    QPointF origin_;
    QSizeF cell_{1, 1};
    int stroke_ = 1;     ///< the thickness of a thin line, in device pixels
    qreal baseline_ = 0; ///< from the top of a cell
    qreal widening_ = 1; ///< glyphs stretch with their cells, as on a real tube
};

} // namespace statewalk::gui
