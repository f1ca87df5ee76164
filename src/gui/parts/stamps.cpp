#include "gui/parts/stamps.h"

#include "gui/parts/node_marks.h"
#include "paint/theme.h"

#include <map>

namespace statewalk::gui {
namespace {

constexpr QPointF stampRim(3, 3);
constexpr std::size_t mostStamps = 100; // each zoom has its own

const QImage& stampFor(const QPainter& painter, QSizeF size, Role role, DrawShape draw) {
    using Key = std::tuple<DrawShape, Role, double, double, double, const Theme*>;
    static std::map<Key, QImage> stamps;
    if (stamps.size() > mostStamps) stamps.clear();
    const double ratio = painter.deviceTransform().m11();
    QImage& drawn = stamps[{draw, role, size.width(), size.height(), ratio, &theme()}];
    if (!drawn.isNull()) return drawn;

    drawn = QImage(((size + QSizeF(7, 7)) * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    drawn.setDevicePixelRatio(ratio);
    drawn.fill(Qt::transparent);
    QPainter once(&drawn);
    once.setRenderHint(QPainter::Antialiasing);
    draw(once, {stampRim, size}, role);
    return drawn;
}

} // namespace

void stamp(QPainter& painter, const QRectF& area, Role role, DrawShape draw) {
    painter.drawImage((area.topLeft() - stampRim).toPoint(),
                      stampFor(painter, area.size(), role, draw));
}

void stampNodeDots(QPainter& painter, const QList<QPointF>& centres, double radius, Role role) {
    const QImage& dot = stampFor(painter, QSizeF(2, 2) * radius, role,
                                 [](QPainter& once, const QRectF& area, Role which) {
                                     paintNodeDot(once, area.center(), area.width() / 2, which);
                                 });
    for (const QPointF centre : centres)
        painter.drawImage((centre - QPointF(radius, radius) - stampRim).toPoint(), dot);
}

} // namespace statewalk::gui
