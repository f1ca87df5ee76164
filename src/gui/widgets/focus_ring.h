#pragma once

#include <QFocusFrame>

namespace statewalk::gui {

/// Shows where Tab has taken the keyboard, for the boards, pictures and lists that do not.
class FocusRing : public QFocusFrame {
    Q_OBJECT
public:
    /// It follows the focus through all the application's windows, for as long as `owner` lives.
    static void follow(QObject* owner);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace statewalk::gui
