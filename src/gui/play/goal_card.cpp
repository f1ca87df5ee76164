#include "gui/play/goal_card.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/picture_label.h"
#include "model/stage.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace statewalk::gui {

GoalCard::GoalCard(const ViewContext& context, QWidget* parent)
    : Card(parent), session_(context.session), picture_(new PictureLabel), words_(makeLabel()),
      watch_(makeButton(QString())), next_(makeButton(tr("Next solution"))),
      buttonRow_(new QHBoxLayout) {
    words_->setWordWrap(true);
    words_->setAlignment(Qt::AlignTop);
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(next_, &QPushButton::clicked, this, &GoalCard::showNextSolution);
    connect(watch_, &QPushButton::clicked, this, [&context] {
        context.search.setMethod(
            context.session.puzzle()->stage()->showpiece().value_or(FeaturedSearch{}).algorithm);
        context.showView("search");
        context.search.togglePlaying();
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->addWidget(makeHeading(tr("Goal")));
    column->addWidget(picture_, 1);
    column->addWidget(words_, 1);
    column->addWidget(next_);
    column->addWidget(watch_);
    column->addLayout(buttonRow_);
    buttonRow_->setSpacing(3);
    connect(&session_, &PlaySession::puzzleChanged, this, &GoalCard::refresh);
    refresh();
}

void GoalCard::addButton() {
    auto* button = new QToolButton;
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this, [this, index = buttons_.size()] {
        const Puzzle& puzzle = *session_.puzzle();
        const State goal = puzzle.usualGoals().at(index).state;
        if (goal != puzzle.goal()) session_.open(puzzle.between(puzzle.start(), goal));
        refresh();
    });
    buttons_.push_back(button);
    buttonRow_->addWidget(button);
}

void GoalCard::showNextSolution() {
    if (session_.timeline().revision() != solutionRevision_) solutionNumber_ = 0;
    const auto after =
        solutionNumber_ > 0 ? std::optional(session_.timeline().path().end()) : std::nullopt;
    finder_.start([this, after, puzzle = session_.puzzle()](const Job::Worker& worker) {
        return [this, puzzle, path = puzzle->nextSolution(after, worker.stop())] {
            if (!path) {
                const int count = std::exchange(solutionNumber_, 0);
                return session_.setReply(
                    {count == 0 ? tr("There is no solution.")
                                : tr("That was the last: there are %L1 in all.").arg(count)});
            }
            session_.open(
                {puzzle, *path, std::vector<bool>(path->length(), false), path->length()});
            solutionRevision_ = session_.timeline().revision();
            session_.setReply({tr("Solution %L1: %2")
                                   .arg(++solutionNumber_)
                                   .arg(toQt(puzzle->writeState(path->end())))});
        };
    });
}

void GoalCard::refresh() {
    const Puzzle& puzzle = *session_.puzzle();
    const auto stage = puzzle.stage();
    finder_.cancel();
    words_->setText(toQt(puzzle.goalInWords() + ' ' + stage->noteOnEstimates({})).trimmed());
    const bool inWords = !words_->text().isEmpty();
    words_->setVisible(inWords);
    picture_->setVisible(!inWords);
    if (!inWords) {
        picture_->setPicture(stage->miniature(puzzle.goal()));
        picture_->setAccessibleName(tr("Goal: %1").arg(toQt(puzzle.writeState(puzzle.goal()))));
    }
    watch_->setText(withoutMnemonics(stage->showpiece().value_or(FeaturedSearch{}).invitation));
    watch_->setVisible(stage->showpiece() && session_.permissions().solve && !puzzle.obstacle());
    next_->setVisible(puzzle.goalStates().empty() && session_.permissions().solve);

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
