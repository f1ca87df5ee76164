#include "prompt/animator.h"

#include "prompt/captions.h"
#include "terminal/escapes.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk::prompt {

Animator::Animator(PuzzlePtr puzzle, Path path, Look look)
    : puzzle_(std::move(puzzle)), path_(std::move(path)), look_(look),
      storyboard_(storyboardOf(*puzzle_, look)) {}

std::string Animator::opening() const {
    const std::string moves = storyboard_->isOriginal() && look_ == Look::Original
                                  ? puzzle_->writeMoves(path_)
                                  : fittedMoveList(*puzzle_, path_);
    return vt::clearScreen + storyboard_->draw(path_.start) + drawCaptions(moves);
}

std::string Animator::move(int index) const {
    std::string frames = join(storyboard_->frames(path_.stateAfter(index), path_.steps[index]), "");
    if (look_ == Look::Original) return frames;
    const std::string waitingFor = index + 1 < length()
                                       ? std::string(invitationToStep)
                                       : say("That was the last move. Press Enter to finish.");
    return eraseCaptions() + drawCaptions(markedMoveList(*puzzle_, path_, index), waitingFor) +
           frames + parkCursor(waitingFor);
}

std::string Animator::closing() const {
    return vt::moveTo(vt::screenRows, 1) + storyboard_->banner();
}

} // namespace statewalk::prompt
