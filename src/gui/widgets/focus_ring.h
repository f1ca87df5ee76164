#pragma once

#include <QFocusFrame>

namespace statewalk::gui {

/// A ring that shows the keyboard focus on boards, pictures and lists, which draw none themselves.
class FocusRing : public QFocusFrame {
    Q_OBJECT
public:
    /// Makes a ring follow the focus through all the application's windows, for as long as `owner`
    /// lives.
    static void follow(QObject* owner);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace statewalk::gui
