#include "gui/play/solution_buttons.h"

#include "gui/widgets/controls.h"
#include "model/stage.h"

#include "session/problems.h"
#include <QBoxLayout>
#include <QPushButton>

namespace statewalk::gui {

SolutionButtons::SolutionButtons(const ViewContext& context)
    : session_(context.session), search_(makeButton(QString())),
      next_(makeButton(tr("Next solution"))) {
    connect(next_, &QPushButton::clicked, this, &SolutionButtons::showNextSolution);
    connect(search_, &QPushButton::clicked, this, [&context] {
        context.search.setMethod(
            context.session.puzzle()->stage()->showpiece().value_or(FeaturedSearch{}).algorithm);
        context.showView("search");
        context.search.togglePlaying();
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(next_);
    row->addWidget(search_);
    connect(&session_, &PlaySession::puzzleChanged, this, &SolutionButtons::refresh);
    connect(&session_, &PlaySession::quietChanged, this, &SolutionButtons::refresh);
    refresh();
}

void SolutionButtons::showNextSolution() {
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
            session_.open({.puzzle = puzzle,
                           .path = *path,
                           .byPupil = std::vector<bool>(path->length(), false),
                           .position = path->length(),
                           .ofLesson = session_.showsLessonPuzzle()});
            solutionRevision_ = session_.timeline().revision();
            session_.setReply({tr("Solution %L1: %2")
                                   .arg(++solutionNumber_)
                                   .arg(toQt(puzzle->writeState(path->end())))});
        };
    });
}

void SolutionButtons::refresh() {
    const Puzzle& puzzle = *session_.puzzle();
    const std::optional<FeaturedSearch> featured = puzzle.stage()->showpiece();
    const bool allowed = session_.permissions().solve && !session_.keepsQuiet();
    finder_.cancel();
    search_->setText(withoutMnemonics(featured.value_or(FeaturedSearch{}).invitation));
    search_->setVisible(allowed && featured && !puzzle.obstacle());
    next_->setVisible(allowed && puzzle.goalStates().empty() && !isWrittenInProlog(puzzle));
}

} // namespace statewalk::gui
