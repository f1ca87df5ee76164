#pragma once

#include <QWidget>

namespace statewalk::gui {

/// A rounded panel that groups what belongs together.
class Card : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
    void paintCard(const QColor& fill, const QColor& edge);
};

} // namespace statewalk::gui
