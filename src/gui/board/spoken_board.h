#pragma once

#include <QAccessibleWidget>

namespace statewalk::gui {

class BoardView;

/// A board as a screen reader meets it, with a child for each piece. QGraphicsView would show it
/// none of them.
class SpokenBoard : public QAccessibleWidget {
public:
    /// Makes Qt use this for every BoardView. Calling it again does no harm.
    static void install();

    explicit SpokenBoard(BoardView* view);
    ~SpokenBoard() override;

    int childCount() const override;
    QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* piece) const override;

private:
    BoardView* view_;
    mutable QList<QAccessible::Id> pieces_;
};

} // namespace statewalk::gui
