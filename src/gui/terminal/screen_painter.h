#pragma once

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

    ScreenPainter();

    void setColours(TerminalColours colours);
    void fit(QSizeF size, qreal pixelRatio);

    /// A cell's rectangle. Its edges lie on whole device pixels, so there are no gaps between
    /// cells.
    [[nodiscard]] QRectF cellRect(vt::Place place) const;
    /// The cell nearest to a point, even if the point is outside the screen.
    [[nodiscard]] vt::Place placeAt(QPointF point) const;

    void paint(QPainter& painter, const QRect& exposed, const vt::Screen& screen, Cursor cursor,
               const std::optional<CellRange>& selection) const;

private:
    /// The colours of the terminal's frame, background, text and selection.
    struct Colours {
        QColor bezel;
        QColor glass;
        QColor text;
        QColor selection;
    };

    [[nodiscard]] qreal snapped(qreal length) const;
    void paintBezel(QPainter& painter, const QRect& exposed) const;
    void paintBackgrounds(QPainter& painter, int row, const vt::Screen::Row& cells,
                          const std::optional<CellRange>& selection) const;
    void paintCharacters(QPainter& painter, int row, const vt::Screen::Row& cells,
                         bool reverse) const;

    Colours colours_;
    QRawFont font_;
    QSizeF size_;
    qreal pixelRatio_ = 1;
    qreal border_ = 0;
    QPointF origin_;
    QSizeF cell_{1, 1};
    qreal baseline_ = 0; ///< from the top of a cell
    qreal widening_ = 1; ///< glyphs stretch with their cells, as on a real tube
};

} // namespace statewalk::gui
