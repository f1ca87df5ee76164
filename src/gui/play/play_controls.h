#pragma once

#include "gui/view/view.h"

class QBoxLayout;
class QPushButton;

namespace statewalk::gui {

/// Play's part of the window's top row. It takes the room that is left.
class PlayControls : public QWidget {
    Q_OBJECT
public:
    PlayControls(const ViewContext& context, QWidget* ideas, QWidget* parent);

    [[nodiscard]] QBoxLayout* row() const { return row_; }
    /// Shows or hides Undo, Redo and Terminal.
    void showEverydayButtons(bool shown) { everyday_->setVisible(shown); }

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void fitIntoRoom();

    QBoxLayout* row_;
    QWidget* everyday_;
    QPushButton* terminal_;
};

} // namespace statewalk::gui
