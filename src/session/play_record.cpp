#include "session/play_record.h"

#include "session/problems.h"
#include "session/site.h"

#include <algorithm>

namespace statewalk {

Round Round::restored(const SavedGame& saved) {
    const PuzzlePtr puzzle = makeForWindow(saved.setup);
    Round round{puzzle, puzzle->follow(saved.moves), saved.byPupil, saved.step, saved.hints};
    if (site().solve) return round;
    round.byPupil.erase(std::find(round.byPupil.begin(), round.byPupil.end(), false),
                        round.byPupil.end());
    round.path.steps.resize(round.byPupil.size());
    round.position = std::min(round.position, round.path.length());
    return round;
}

SavedGame Round::saved() const {
    SavedGame game{.setup = puzzle->setup(), .byPupil = byPupil, .step = position, .hints = hints};
    for (const Step& step : path.steps)
        game.moves.push_back(step.move);
    return game;
}

std::size_t estimateBytes(const Puzzle& puzzle) {
    constexpr std::size_t forTheRules = 1000;
    constexpr std::size_t forEachByteOfTheMap = 10; // a graph's tables are that much larger
    return forTheRules + forEachByteOfTheMap * puzzle.setup().source.size();
}

std::size_t estimateBytes(const Round& round) {
    return estimateBytes(*round.puzzle) + round.path.steps.capacity() * sizeof(Step);
}

} // namespace statewalk
