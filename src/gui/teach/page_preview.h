#pragma once

#include "session/job.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace statewalk::gui {

/// Shows a picture of a page, which it makes on another thread, or why there is no such page.
class PagePreview : public QWidget {
    Q_OBJECT
public:
    struct Page {
        QImage image;
        QString caveat; ///< a warning to show over the foot of the page
    };
    using Maker = std::function<Page(const std::stop_token&)>;

    explicit PagePreview(QWidget* parent = nullptr);

    /// Makes the page anew, after a short wait in case more changes follow.
    void remake(Maker maker);

    [[nodiscard]] bool busy() const { return pause_.isActive() || job_.running(); }
    [[nodiscard]] const QImage& page() const { return page_.image; }

    QSize sizeHint() const override { return {382, 540}; }
    QSize minimumSizeHint() const override { return {120, 170}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCaveat(QPainter& painter, const QRect& area) const;
    void showResult(Page page, const QString& fault);

    Maker maker_;
    QTimer pause_;
    Job job_{[this](const QString& why) { showResult({}, why); }};
    Page page_;
    QString fault_;
};

} // namespace statewalk::gui
