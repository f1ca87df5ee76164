#include "prompt/mirror.h"

#include "prompt/captions.h"
#include "terminal/escapes.h"

#include "text/message.h"
#include <algorithm>
#include <utility>

namespace statewalk::prompt {
namespace {
/// Further ahead than this many moves, drawing afresh is quicker than playing.
constexpr int longestCatchUp = 3;
} // namespace

std::string Mirror::show(const PuzzlePtr& puzzle, const Path& path, int revision, int step,
                         double fraction) {
    const bool newPuzzle = puzzle != puzzle_;
    if (newPuzzle) {
        puzzle_ = puzzle;
        storyboard_ = storyboardOf(*puzzle, look_);
        filmed_.reset();
    }
    const Shot target = shotAt(path, step, fraction);
    const bool newPath = std::exchange(revision_, revision) != revision;
    const bool newMove = target.step != shown_.step || (target.frames > 0) != (shown_.frames > 0);
    bool newCaptions = false;
    if (newPuzzle || newPath || newMove) {
        const Captions before = std::exchange(captions_, captionsAt(path, target));
        newCaptions = captions_ != before;
    }

    std::string bytes;
    redrew_ = newPuzzle || !leadsTo(path, target);
    if (redrew_) {
        // Dropped bytes may have left reverse video on.
        bytes = std::string(vt::plain) + vt::clearScreen + storyboard_->draw(target.state) +
                drawCaptions(captions_.moveList, captions_.waitingFor);
        shown_ = {.step = target.step, .state = target.state};
    } else if (newCaptions) {
        bytes = eraseCaptions() + drawCaptions(captions_.moveList, captions_.waitingFor);
    }
    const std::string frames = playTo(path, target);
    return frames.empty() ? bytes : bytes + frames + parkCursor(captions_.waitingFor);
}

Mirror::Captions Mirror::captionsAt(const Path& path, const Shot& shot) const {
    std::string waitingFor(invitationToStep);
    if (look_ == Look::Original) return {fittedMoveList(*puzzle_, path), waitingFor};
    if (shot.step == path.length())
        waitingFor = puzzle_->isGoal(shot.state) ? say("The puzzle is solved.")
                                                 : say("Waiting for a move on the board.");
    const int current = shot.frames > 0 ? shot.step : shot.step - 1;
    return {path.length() > 0 ? markedMoveList(*puzzle_, path, current) : "", waitingFor};
}

Mirror::Shot Mirror::shotAt(const Path& path, int step, double fraction) {
    step = std::clamp(fraction >= 1 ? step + 1 : step, 0, path.length());
    Shot shot{.step = step, .state = path.stateAfter(step)};
    if (step < path.length() && fraction > 0 && fraction < 1) {
        shot.next = path.steps[step];
        shot.frames = static_cast<int>(fraction * std::ssize(framesOf(shot.state, shot.next)));
    }
    return shot;
}

bool Mirror::leadsTo(const Path& path, const Shot& target) const {
    const bool ahead =
        std::pair(target.step, target.frames) >= std::pair(shown_.step, shown_.frames);
    if (!ahead || target.step - shown_.step > longestCatchUp) return false;
    return path.stateAfter(shown_.step) == shown_.state &&
           (shown_.frames == 0 || path.steps[shown_.step] == shown_.next);
}

std::string Mirror::playTo(const Path& path, const Shot& target) {
    std::string bytes;
    const int lastStep = target.frames > 0 ? target.step : target.step - 1;
    for (int step = shown_.step; step <= lastStep; ++step) {
        const auto& frames = framesOf(path.stateAfter(step), path.steps[step]);
        const int end = step == target.step ? target.frames : static_cast<int>(frames.size());
        for (int frame = step == shown_.step ? shown_.frames : 0; frame < end; ++frame)
            bytes += frames[frame];
    }
    shown_ = target;
    return bytes;
}

const std::vector<std::string>& Mirror::framesOf(State before, const Step& step) {
    if (filmed_ != std::pair(before, step)) {
        frames_ = storyboard_->frames(before, step);
        filmed_ = {before, step};
    }
    return frames_;
}

} // namespace statewalk::prompt
