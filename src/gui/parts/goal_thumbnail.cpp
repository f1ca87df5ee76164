#include "gui/parts/goal_thumbnail.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/picture_label.h"
#include "model/stage.h"

#include <QBoxLayout>
#include <QLabel>

namespace statewalk::gui {

GoalThumbnail::GoalThumbnail(const PlaySession& session, QWidget* parent,
                             Qt::Orientation orientation)
    : Card(parent) {
    auto* picture = new PictureLabel;
    picture->setFixedSize(76, 62);
    auto* row = new QBoxLayout(
        orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    row->setContentsMargins(6, 3, 6, 5);
    row->setSpacing(5);
    row->setSizeConstraint(QLayout::SetMinimumSize);
    row->addWidget(makeQuietLabel(tr("Goal")), 0, Qt::AlignCenter);
    row->addWidget(picture);

    const auto refresh = [this, picture, &session] {
        const Puzzle& puzzle = *session.puzzle();
        const bool isPicture = puzzle.goalInWords().empty();
        setVisible(isPicture);
        if (isPicture) picture->setPicture(puzzle.stage()->miniature(puzzle.goal()));
    };
    connect(&session, &PlaySession::puzzleChanged, this, refresh);
    connect(&session, &PlaySession::answered, this, refresh);
    refresh();
}

} // namespace statewalk::gui
