#include "gui/game/round.h"

#include "gui/game/problems.h"

namespace statewalk::gui {

Round Round::restored(const SavedGame& saved) {
    const PuzzlePtr puzzle = makeForWindow(saved.setup);
    return {puzzle, puzzle->follow(saved.moves), saved.byPupil, saved.step, saved.hints};
}

SavedGame Round::saved() const {
    SavedGame game{.setup = puzzle->setup(), .byPupil = byPupil, .step = position, .hints = hints};
    for (const Step& step : path.steps)
        game.moves.push_back(step.move);
    return game;
}

} // namespace statewalk::gui
