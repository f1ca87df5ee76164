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

void PagePreview::showResult(QImage page, const QString& fault) {
    page_ = std::move(page);
    fault_ = fault;
    setAccessibleDescription(fault);
    update();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (page_.isNull()) {
        painter.fillRect(rect(), theme().card);
        painter.setPen(busy() ? theme().quietText : theme().text);
        painter.drawText(rect().adjusted(20, 20, -20, -20), Qt::AlignCenter | Qt::TextWordWrap,
                         busy() ? tr("Making the preview...") : fault_);
        return;
    }
    QRect area({}, page_.size().scaled(size(), Qt::KeepAspectRatio));
    area.moveCenter(rect().center());
    painter.setOpacity(busy() ? 0.5 : 1); // it is out of date
    painter.drawImage(area, page_.scaled(area.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                         Qt::SmoothTransformation));
    painter.setPen(theme().line);
    painter.drawRect(area.adjusted(0, 0, -1, -1));
}

} // namespace statewalk::gui
