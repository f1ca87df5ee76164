#pragma once

#include <QLabel>

namespace statewalk::gui {

/// The line under a search on a map. It has a sentence and, if there is room, a key to the colours.
class FloodCaption : public QLabel {
    Q_OBJECT
public:
    explicit FloodCaption(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace statewalk::gui
