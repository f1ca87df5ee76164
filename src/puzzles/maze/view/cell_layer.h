#pragma once

#include "model/picture.h"

#include <QPainter>

#include <array>
#include <functional>

namespace statewalk::maze {

/// The area that has to be painted, in the painter's own units.
QRectF exposedArea(const QPainter& painter);
double pixelsPerCell(const QPainter& painter);
/// The rectangle around the cells that differ in two grids of one size, measured from their centre.
QRectF areaOfChange(const BatchData& before, const BatchData& after);

/// Paints the exposed cells of a grid whose centre is the painter's origin. The time that it
/// takes depends on the size of the view, and not on that of the grid.
class CellLayer {
public:
    using Colours = std::array<QRgb, 256>; ///< a colour for each value of a cell

    CellLayer(QPainter& painter, const BatchData& bulk);

    void fill(const Colours& colours) const;
    /// Fills the border between the grid and a box around it.
    void fillRim(const QRectF& box, const QColor& colour) const;
    /// Paints a band along the top of each open cell that has a wall above it.
    void castShadows(const QColor& colour) const;
    /// Draws the lines between the cells.
    void rule(const QColor& colour) const;
    void forEachCell(const std::function<void(const QRectF&, int)>& visit) const;

private:
    [[nodiscard]] int at(int row, int column) const {
        return bulk_.cells[row * bulk_.columns + column];
    }
    [[nodiscard]] QRectF areaOf(const QRect& cells) const;
    void fillRuns(const Colours& colours) const;
    void fillFromImage(const Colours& colours) const;

    QPainter& painter_;
    const BatchData& bulk_;
    QRect all_;
    QRect exposed_;
};

} // namespace statewalk::maze
