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
    [[nodiscard]] QWidget* control() const { return control_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    QPointer<QWidget> control_;
    bool fromAbove_ = true;
};

} // namespace statewalk::gui
