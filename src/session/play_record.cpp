#include "session/play_record.h"

#include "session/problems.h"

namespace statewalk {

PlayRecord PlayRecord::restored(const SavedGame& saved, const std::string& defaultGoal) {
    const PuzzlePtr puzzle = makeForWindow(saved.setup, defaultGoal);
    return {puzzle, puzzle->follow(saved.moves), saved.byPupil, saved.step, saved.hints};
}

SavedGame PlayRecord::saved() const {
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

std::size_t estimateBytes(const PlayRecord& record) {
    return estimateBytes(*record.puzzle) + record.path.steps.capacity() * sizeof(Step);
}

} // namespace statewalk
