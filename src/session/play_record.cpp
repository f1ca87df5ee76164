#include "session/play_record.h"

#include "model/waiting.h"
#include "session/problems.h"

#include <algorithm>

namespace statewalk {
namespace {

/// It stops at a move that is not legal, and where this thread would have to wait.
Path followByName(const Puzzle& puzzle, const std::vector<std::string>& names) {
    Path path{puzzle.start()};
    for (const std::string& name : names) {
        if (!mayWait() && !puzzle.isReady(path.end())) break;
        const std::vector<Step> steps = puzzle.stepsFrom(path.end());
        const auto step = std::ranges::find(
            steps, name, [&](const Step& one) { return puzzle.writeMove(one.move); });
        if (step == steps.end()) break;
        path.steps.push_back(*step);
    }
    return path;
}

} // namespace

PlayRecord PlayRecord::restored(const SavedGame& saved, const std::string& defaultGoal) {
    return replayed(saved, makeForWindow(saved.setup, defaultGoal));
}

PlayRecord PlayRecord::replayed(SavedGame saved, const PuzzlePtr& puzzle) {
    PlayRecord record{.puzzle = puzzle,
                      .path = saved.moveNames.empty() ? puzzle->follow(saved.moves)
                                                      : followByName(*puzzle, saved.moveNames),
                      .hints = saved.hints};
    const bool cutShort = record.path.length() < std::ssize(saved.moveNames);
    if (cutShort && (isStandIn(*puzzle) || !puzzle->isReady(record.path.end()))) {
        record.path.steps.clear();
        saved.setup = puzzle->setup();
        record.unplayed = std::move(saved);
        return record;
    }
    record.byPupil = std::move(saved.byPupil);
    record.byPupil.resize(record.path.steps.size());
    record.position = std::min(saved.step, record.path.length());
    return record;
}

SavedGame PlayRecord::saved() const {
    if (unplayed) return *unplayed;
    SavedGame game{.setup = puzzle->setup(), .byPupil = byPupil, .step = position, .hints = hints};
    const bool byName = isWrittenInProlog(*puzzle);
    for (const Step& step : path.steps) {
        game.moves.push_back(step.move);
        if (byName) game.moveNames.push_back(puzzle->writeMove(step.move));
    }
    return game;
}

bool PlayRecord::needsLoading() const {
    return !puzzle->isLoaded() || (unplayed && !isStandIn(*puzzle));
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
