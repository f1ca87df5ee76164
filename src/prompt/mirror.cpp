#include "prompt/mirror.h"

#include "prompt/captions.h"
#include "terminal/escapes.h"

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
        storyboard_ = puzzle->storyboard();
        filmed_.reset();
    }
    bool newList = false;
    if (newPuzzle || revision != revision_) {
        const std::string before = std::exchange(moveList_, fittedMoveList(*puzzle, path));
        newList = moveList_ != before;
        revision_ = revision;
    }

    const Shot target = shotAt(path, step, fraction);
    std::string bytes;
    redrew_ = newPuzzle || !leadsTo(path, target);
    if (redrew_) {
        // Dropped bytes may have left reverse video on.
        bytes = std::string(vt::plain) + vt::clearScreen + storyboard_->draw(target.state) +
                drawCaptions(moveList_);
        shown_ = {.step = target.step, .state = target.state};
    } else if (newList) {
        bytes = eraseMoveList() + drawCaptions(moveList_);
    }
    const std::string frames = playTo(path, target);
    return frames.empty() ? bytes : bytes + frames + parkCursor();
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
