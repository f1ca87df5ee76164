#include "gui/play/goal_card.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/picture_label.h"
#include "model/stage.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace statewalk::gui {

GoalCard::GoalCard(PlaySession& session, QWidget* parent)
    : Card(parent), session_(session), picture_(new PictureLabel), words_(makeWrappingLabel()),
      change_(makeButton(tr("Change goal"))) {
    words_->setAlignment(Qt::AlignTop);
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    change_->setObjectName("changeGoal");
    change_->setToolTip(tr("Start again, with another goal"));
    change_->setMenu(new QMenu(this));
    connect(change_->menu(), &QMenu::aboutToShow, this, &GoalCard::fillMenu);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(7, 8, 7, 8);
    column->addWidget(makeHeading(tr("Goal"), 1));
    column->addWidget(picture_, 1);
    column->addWidget(words_, 1);
    column->addWidget(change_);
    connect(&session_, &PlaySession::puzzleChanged, this, &GoalCard::refresh);
    connect(&session_, &PlaySession::answered, this, &GoalCard::refresh);
    refresh();
}

void GoalCard::setChangeable(bool changeable) {
    if (std::exchange(changeable_, changeable) != changeable) refresh();
}

void GoalCard::fillMenu() {
    QMenu* menu = change_->menu();
    menu->clear();
    const PuzzlePtr puzzle = session_.puzzle();
    for (const NamedGoal& goal : puzzle->usualGoals()) {
        QAction* action = menu->addAction(withoutMnemonics(goal.title), this, [=, this] {
            if (goal.state != puzzle->goal())
                session_.amend(puzzle->between(puzzle->start(), goal.state));
        });
        action->setCheckable(true);
        action->setChecked(goal.state == puzzle->goal());
    }
}

void GoalCard::refresh() {
    const Puzzle& puzzle = *session_.puzzle();
    const auto stage = puzzle.stage();
    words_->setText(toQt(puzzle.goalInWords() + ' ' + stage->noteOnEstimates({})).trimmed());
    const bool inWords = !words_->text().isEmpty();
    words_->setVisible(inWords);
    picture_->setVisible(!inWords);
    if (!inWords) {
        picture_->setPicture(stage->miniature(puzzle.goal()));
        picture_->setAccessibleName(tr("Goal: %1").arg(toQt(puzzle.writeState(puzzle.goal()))));
    }
    change_->setVisible(changeable_ && !session_.showsLessonPuzzle() &&
                        !puzzle.usualGoals().empty());
}

} // namespace statewalk::gui
