#pragma once

#include <QLabel>

namespace statewalk::gui {

/// A count such as "53 states explored", with a number that can be read from the back of a room.
/// The words stand after the number, or below it in a tall label.
class CountLabel : public QLabel {
public:
    explicit CountLabel(QWidget* parent);

    /// Moves the label. `letter` is the height of the words, and the number is larger.
    void place(const QRect& area, int letter);

    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int letter_ = 16;
};

} // namespace statewalk::gui
