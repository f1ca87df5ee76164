#pragma once

#include <QAccessibleWidget>

namespace statewalk::gui {

class BoardView;

/// Describes a board to a screen reader, with a child for each piece. QGraphicsView alone would
/// report none of the pieces.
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
