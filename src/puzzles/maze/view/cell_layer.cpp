#include "puzzles/maze/view/cell_layer.h"

#include "puzzles/maze/view/sprites.h"

namespace statewalk::maze {
namespace {
// With smaller cells there are too many to fill one by one; with tiny ones, they must be blended.
constexpr double pixelsForRuns = 10;
constexpr double pixelsForSharpEdges = 3;
} // namespace

QRectF exposedArea(const QPainter& painter) {
    if (painter.hasClipping()) return painter.clipBoundingRect();
    return painter.worldTransform().inverted().mapRect(QRectF(painter.window()));
}

double pixelsPerCell(const QPainter& painter) {
    return painter.worldTransform().m11() * cellSize;
}

QRectF areaOfChange(const BatchData& before, const BatchData& after) {
    const int columns = after.columns;
    const int rows = static_cast<int>(after.cells.size()) / columns;
    QRect changed;
    for (int row = 0; row < rows; ++row) {
        const auto old = before.cells.begin() + row * columns;
        const auto fresh = after.cells.begin() + row * columns;
        if (std::equal(old, old + columns, fresh)) continue;
        for (int column = 0; column < columns; ++column)
            if (old[column] != fresh[column]) changed |= QRect(column, row, 1, 1);
    }
    const int blur = 1 + std::max(rows, columns) / 100; // far out, a pixel blends several cells
    const QRectF cells =
        QRectF(changed + (QMargins() + blur)).translated(-columns / 2.0, -rows / 2.0);
    return {cells.topLeft() * cellSize, cells.size() * cellSize};
}

CellLayer::CellLayer(QPainter& painter, const BatchData& bulk)
    : painter_(painter), bulk_(bulk),
      all_(0, 0, bulk.columns, static_cast<int>(bulk.cells.size()) / bulk.columns) {
    const QRectF area = exposedArea(painter).translated(-areaOf(all_).topLeft());
    const QRectF cells(area.topLeft() / cellSize, area.size() / cellSize);
    // A blended pixel takes some of its colour from the cells beyond.
    const int margin = 1 + static_cast<int>(4 / pixelsPerCell(painter));
    exposed_ = (cells.toAlignedRect() + (QMargins() + margin)) & all_;
}

QRectF CellLayer::areaOf(const QRect& cells) const {
    return {(cells.x() - all_.width() / 2.0) * cellSize,
            (cells.y() - all_.height() / 2.0) * cellSize, cells.width() * cellSize,
            cells.height() * cellSize};
}

void CellLayer::fill(const Colours& colours) const {
    if (exposed_.isEmpty()) return;
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false); // or seams would show between cells
    if (pixelsPerCell(painter_) >= pixelsForRuns)
        fillRuns(colours);
    else
        fillFromImage(colours);
    painter_.restore();
}

void CellLayer::fillRim(const QRectF& box, const QColor& colour) const {
    const QRectF grid = areaOf(all_);
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.fillRect(QRectF(box.topLeft(), grid.topRight()), colour);
    painter_.fillRect(QRectF(box.topLeft(), grid.bottomLeft()), colour);
    painter_.fillRect(QRectF(QPointF(box.left(), grid.bottom()), box.bottomRight()), colour);
    painter_.fillRect(QRectF(QPointF(grid.right(), box.top()), box.bottomRight()), colour);
    painter_.restore();
}

void CellLayer::fillRuns(const Colours& colours) const {
    for (int row = exposed_.top(); row <= exposed_.bottom(); ++row) {
        for (int first = exposed_.left(), end = first; first <= exposed_.right(); first = end) {
            while (end <= exposed_.right() && at(row, end) == at(row, first))
                ++end;
            if (const QRgb colour = colours[at(row, first)]; qAlpha(colour) > 0)
                painter_.fillRect(areaOf({first, row, end - first, 1}), QColor::fromRgba(colour));
        }
    }
}

void CellLayer::fillFromImage(const Colours& colours) const {
    const double pixels = pixelsPerCell(painter_);
    // Cells that share a pixel are sampled. An even stride would meet only a maze's walls.
    const int stride = static_cast<int>(1 / pixels) | 1;
    const QRect samples(QPoint(exposed_.left() / stride, exposed_.top() / stride),
                        QPoint(exposed_.right() / stride, exposed_.bottom() / stride));
    Colours ready;
    std::ranges::transform(colours, ready.begin(), [](QRgb rgb) { return qPremultiply(rgb); });
    QImage image(samples.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < samples.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < samples.width(); ++x)
            line[x] = ready[at((samples.y() + y) * stride, (samples.x() + x) * stride)];
    }
    painter_.setRenderHint(QPainter::SmoothPixmapTransform, pixels < pixelsForSharpEdges);
    painter_.drawImage(areaOf({samples.topLeft() * stride, samples.size() * stride}), image);
}

void CellLayer::castShadows(const QColor& colour) const {
    constexpr double depth = 14;
    const auto shaded = [this](int row, int column) {
        return at(row, column) != wall && (row == 0 || at(row - 1, column) == wall);
    };
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    for (int row = exposed_.top(); row <= exposed_.bottom(); ++row)
        for (int column = exposed_.left(); column <= exposed_.right(); ++column)
            if (shaded(row, column))
                painter_.fillRect(areaOf({column, row, 1, 1}).adjusted(0, 0, 0, depth - cellSize),
                                  colour);
    painter_.restore();
}

void CellLayer::rule(const QColor& colour) const {
    const QRectF area = areaOf(exposed_);
    QList<QLineF> lines;
    // Row by row: a line down the whole view misses the processor's cache at every pixel.
    for (int row = 0; row < exposed_.height(); ++row) {
        const QPointF corner = area.topLeft() + QPointF(0, row * cellSize);
        if (row > 0) lines << QLineF(corner, corner + QPointF(area.width(), 0));
        for (int column = 1; column < exposed_.width(); ++column)
            lines << QLineF(corner, corner + QPointF(0, cellSize)).translated(column * cellSize, 0);
    }
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setPen(QPen(colour, 0, Qt::SolidLine, Qt::FlatCap));
    painter_.drawLines(lines);
    painter_.restore();
}

void CellLayer::forEachCell(const std::function<void(const QRectF&, int)>& visit) const {
    for (int row = exposed_.top(); row <= exposed_.bottom(); ++row)
        for (int column = exposed_.left(); column <= exposed_.right(); ++column)
            visit(areaOf({column, row, 1, 1}), at(row, column));
}

} // namespace statewalk::maze
