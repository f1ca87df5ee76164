#pragma once

#include <QFrame>

namespace statewalk::gui {

/// A panel that drops down from a button. Esc, or a click elsewhere, puts it away.
class PopupPanel : public QFrame {
public:
    explicit PopupPanel(QWidget* button);

    void dropDown();

protected:
    void hideEvent(QHideEvent* event) override;
};

} // namespace statewalk::gui
