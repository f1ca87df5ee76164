#include "gui/play/goal_card.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/picture_label.h"
#include "model/stage.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace statewalk::gui {

GoalCard::GoalCard(Game& game, QWidget* parent)
    : Card(parent), game_(game), picture_(new PictureLabel), buttonRow_(new QHBoxLayout) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->addWidget(makeHeading(tr("Goal")));
    column->addWidget(picture_, 1);
    column->addLayout(buttonRow_);
    buttonRow_->setSpacing(3);
    connect(&game, &Game::puzzleChanged, this, &GoalCard::refresh);
    refresh();
}

void GoalCard::addButton() {
    auto* button = new QToolButton;
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this, [this, index = buttons_.size()] {
        const Puzzle& puzzle = *game_.puzzle();
        const State goal = puzzle.usualGoals().at(index).state;
        if (goal != puzzle.goal()) game_.open(puzzle.between(puzzle.start(), goal));
        refresh();
    });
    buttons_.push_back(button);
    buttonRow_->addWidget(button);
}

void GoalCard::refresh() {
    const Puzzle& puzzle = *game_.puzzle();
    Picture picture = puzzle.stage()->picture(Moment::still(puzzle.goal()));
    for (Sprite& sprite : picture.sprites)
        sprite.home = false; // they all are
    picture_->setPicture(std::move(picture));
    picture_->setAccessibleName(tr("Goal: %1").arg(toQt(puzzle.writeState(puzzle.goal()))));

    const std::vector<NamedGoal> goals = puzzle.usualGoals();
    while (buttons_.size() < goals.size())
        addButton();
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        buttons_[i]->setVisible(i < goals.size());
        if (i >= goals.size()) continue;
        buttons_[i]->setText(withoutMnemonics(goals[i].title));
        buttons_[i]->setChecked(goals[i].state == puzzle.goal());
    }
}

} // namespace statewalk::gui
