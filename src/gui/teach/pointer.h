#pragma once

#include <QPointer>
#include <QWidget>

namespace statewalk::gui {

/// A ring round one control of the window, with an arrow. It stays on the control as that moves.
class Pointer : public QWidget {
    Q_OBJECT
public:
    explicit Pointer(QWidget* window);

    /// Null puts the pointer away.
    void pointAt(QWidget* control);
    /// Where the picture fills the screen, the arrow would cover part of it.
    void setArrowShown(bool shown);
    [[nodiscard]] QWidget* control() const { return control_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    QPointer<QWidget> control_;
    int arrow_; ///< its length; 0 if it is not shown
    bool fromAbove_ = true;
};

} // namespace statewalk::gui
