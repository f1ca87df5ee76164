#include "gui/teach/progress_marks.h"

#include "gui/teach/lesson_run.h"
#include "paint/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace statewalk::gui {

void paintProgressMark(QPainter& painter, const QRectF& area, int done, int tasks) {
    const double width = area.width() / 8;
    const QRectF ring = area.adjusted(width / 2, width / 2, -width / 2, -width / 2);
    const bool complete = tasks > 0 && done >= tasks;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(complete ? theme().good : theme().line, width));
    painter.setBrush(complete ? theme().good : theme().card);
    painter.drawEllipse(ring);
    if (complete) {
        const auto at = [&](double x, double y) {
            return area.topLeft() + QPointF(x, y) * area.width();
        };
        painter.setPen(QPen(theme().card, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({at(0.28, 0.52), at(0.44, 0.68), at(0.72, 0.35)}));
    } else if (done > 0 && tasks > 0) {
        constexpr int wholeTurn = 360 * 16;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawPie(area, wholeTurn / 4, -wholeTurn * done / tasks);
    }
}

void LessonMark::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double size = height() - 2;
    paintProgressMark(painter, {(width() - size) / 2, 1, size, size}, record_.tasksDone(),
                      record_.tasks);
}

PageMarks::PageMarks(LessonRun& run) : run_(run) {
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&run, &LessonRun::changed, this, [this] {
        setAccessibleName(
            run_.finished()
                ? tr("The last page")
                : tr("Page %1 of %2").arg(run_.number() + 1).arg(run_.lesson().steps.size()));
        update();
    });
}

double PageMarks::markPitch() const {
    return std::min(30.0, width() / std::max(1.0, static_cast<double>(run_.lesson().steps.size())));
}

void PageMarks::mousePressEvent(QMouseEvent* event) {
    const auto page = static_cast<int>(event->position().x() / markPitch());
    if (page != run_.number() && page < std::ssize(run_.lesson().steps)) run_.goTo(page);
}

void PageMarks::paintEvent(QPaintEvent* /*event*/) {
    const auto pages = static_cast<int>(run_.lesson().steps.size());
    const double pitch = markPitch();
    QPainter painter(this);
    for (int page = 0; page < pages; ++page) {
        const QPointF centre((page + 0.43) * pitch, height() / 2.0);
        QRectF mark(0, 0, 0.6 * pitch, 0.6 * pitch);
        mark.moveCenter(centre);
        const bool done = run_.lesson().steps[page].checks() ? run_.stepsDone().contains(page)
                                                             : page < run_.number();
        paintProgressMark(painter, mark, done ? 1 : 0, 1);
        if (page != run_.number()) continue;
        painter.setPen(QPen(theme().accent, 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, 0.38 * pitch, 0.38 * pitch);
    }
}

} // namespace statewalk::gui
