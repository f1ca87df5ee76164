#pragma once

#include "model/picture.h"

#include <QPainter>

#include <array>
#include <functional>

namespace statewalk::maze {

/// What has to be painted, in the painter's own units.
QRectF exposedArea(const QPainter& painter);
double pixelsPerCell(const QPainter& painter);
/// Round the cells in which two grids of one size differ, measured from their centre.
QRectF areaOfChange(const BatchData& before, const BatchData& after);

/// Paints the exposed cells of a grid whose centre is the painter's origin. The time that it
/// takes depends on the size of the view, and not on that of the grid.
class CellLayer {
public:
    using Colours = std::array<QRgb, 10>; ///< by what a cell holds

    CellLayer(QPainter& painter, const BatchData& bulk);

    void fill(const Colours& colours) const;
    /// Between the grid and a box round it.
    void fillRim(const QRectF& box, const QColor& colour) const;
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
