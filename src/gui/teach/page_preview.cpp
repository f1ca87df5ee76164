#include "gui/teach/page_preview.h"

#include "paint/theme.h"

#include <QPainter>

namespace statewalk::gui {

PagePreview::PagePreview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview of the first page"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    pause_.setSingleShot(true);
    pause_.setInterval(150);
    connect(&pause_, &QTimer::timeout, this, [this] {
        job_.start([this, maker = maker_](const Job::Worker& worker) {
            return [this, page = maker(worker.stop())] { showResult(page, {}); };
        });
    });
}

void PagePreview::remake(Maker maker) {
    maker_ = std::move(maker);
    job_.cancel();
    pause_.start();
    update();
}

void PagePreview::showResult(Page page, const QString& fault) {
    page_ = std::move(page);
    fault_ = fault;
    setAccessibleDescription(fault + page_.caveat);
    update();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (page().isNull()) {
        painter.fillRect(rect(), theme().card);
        painter.setPen(busy() ? theme().quietText : theme().text);
        painter.drawText(rect().adjusted(20, 20, -20, -20), Qt::AlignCenter | Qt::TextWordWrap,
                         busy() ? tr("Making the preview...") : fault_);
        return;
    }
    QRect area({}, page().size().scaled(size(), Qt::KeepAspectRatio));
    area.moveCenter(rect().center());
    painter.setOpacity(busy() ? 0.5 : 1); // it is out of date
    painter.drawImage(area, page().scaled(area.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                          Qt::SmoothTransformation));
    painter.setPen(theme().line);
    painter.drawRect(area.adjusted(0, 0, -1, -1));
    if (!page_.caveat.isEmpty()) paintCaveat(painter, area);
}

void PagePreview::paintCaveat(QPainter& painter, const QRect& area) const {
    constexpr QMargins padding(10, 10, 10, 10);
    constexpr int flags = Qt::AlignBottom | Qt::TextWordWrap;
    const QRect room = area - padding;
    QRect band = area;
    band.setTop(painter.boundingRect(room, flags, page_.caveat).top() - padding.top());
    painter.fillRect(band, blend(theme().card, theme().warning, 0.14));
    painter.setPen(theme().text);
    painter.drawText(room, flags, page_.caveat);
}

} // namespace statewalk::gui
