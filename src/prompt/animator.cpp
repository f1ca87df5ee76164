#include "prompt/animator.h"

#include "prompt/captions.h"
#include "terminal/escapes.h"
#include "text/strings.h"

namespace statewalk::prompt {

Animator::Animator(PuzzlePtr puzzle, Path path)
    : puzzle_(std::move(puzzle)), path_(std::move(path)), storyboard_(puzzle_->storyboard()) {}

std::string Animator::opening() const {
    const std::string moves =
        storyboard_->isOriginal() ? puzzle_->writeMoves(path_) : fittedMoveList(*puzzle_, path_);
    return vt::clearScreen + storyboard_->draw(path_.start) + drawCaptions(moves);
}

std::string Animator::move(int index) const {
    return join(storyboard_->frames(path_.stateAfter(index), path_.steps[index]), "");
}

std::string Animator::closing() const {
    return vt::moveTo(vt::screenRows, 1) + storyboard_->banner();
}

} // namespace statewalk::prompt
