#include "gui/statespace/route_marks.h"

#include "paint/theme.h"

#include <QPainter>

namespace statewalk::gui {
namespace {

constexpr int sampleWidth = 26;
constexpr int entryPadding = sampleWidth + 22;

QStringList names() {
    return {RouteLegend::tr("Your route"), RouteLegend::tr("A shortest way")};
}

} // namespace

QPen routePen(double width) {
    return {blend(theme().card, theme().warning, 0.55), width, Qt::SolidLine, Qt::RoundCap};
}

QPen shortestPen(double width) {
    QPen pen(theme().good, width, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({1.6, 0.9});
    return pen;
}

QSize RouteLegend::sizeHint() const {
    return {2 * entryPadding + fontMetrics().horizontalAdvance(names().join(QString())),
            fontMetrics().height() + 4};
}

void RouteLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int x = 4;
    const auto paintEntry = [&](const QPen& pen, const QString& name) {
        painter.setPen(pen);
        painter.drawLine(QLineF(x, height() / 2.0, x + sampleWidth, height() / 2.0));
        painter.setPen(theme().quietText);
        painter.drawText(rect().adjusted(x + sampleWidth + 9, 0, 0, 0), Qt::AlignVCenter, name);
        x += entryPadding + fontMetrics().horizontalAdvance(name);
    };
    paintEntry(routePen(8), names().first());
    paintEntry(shortestPen(3), names().last());
}

} // namespace statewalk::gui
