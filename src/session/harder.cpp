#include "session/harder.h"

#include "puzzles/catalog.h"
#include "search/solve.h"
#include "session/problems.h"

#include <algorithm>
#include <cmath>

namespace statewalk {
namespace {

constexpr int shufflesOfEachDifficulty = 6;
/// Only a few starts may be harder, so quick shuffles go on for longer before it gives up.
constexpr int mostHardShuffles = 60;
constexpr double secondsForAShuffle = 0.1;
constexpr double stepUp = 1.15; ///< a smaller step would not feel harder

/// Of a few shuffles, the easiest that is clearly harder.
PuzzlePtr withFurtherStart(const Puzzle& puzzle, double cost, const std::stop_token& cancel) {
    const Budget budget{.seconds = secondsForAShuffle, .cancel = cancel, .threads = 1};
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
        PuzzlePtr easiest;
        double least = 0;
        double seconds = 0;
        const auto deservesAnother = [&](int tried) {
            return tried < shufflesOfEachDifficulty ||
                   (difficulty == Difficulty::Hard && !easiest && tried < mostHardShuffles &&
                    seconds < secondsForAShuffle);
        };
        for (int i = 0; deservesAnother(i) && !cancel.stop_requested(); ++i) {
            const PuzzlePtr shuffled = withShuffledStart(puzzle, difficulty);
            const Outcome outcome = solve(*shuffled, {.budget = budget});
            seconds += outcome.seconds;
            const double atLeast = outcome.optimal ? outcome.path.cost() : outcome.lowerBound;
            if (atLeast <= cost * stepUp || (easiest && atLeast >= least)) continue;
            easiest = shuffled;
            least = atLeast;
        }
        if (easiest) return easiest;
    }
    return {};
}

bool isLarger(const Puzzle& other, const Puzzle& puzzle) {
    return other.stateCount() > puzzle.stateCount() && !other.obstacle();
}

/// A kind's first option is its size.
PuzzlePtr withNextSize(const Puzzle& puzzle, const PuzzleOption& size,
                       const std::string& defaultGoal) {
    const std::vector<OptionValue>& values = size.inWindow;
    const auto now =
        std::ranges::find(values, puzzle.setup().options[size.name], &OptionValue::value);
    // The sizes that are listed after this one come first, and then the others.
    for (std::size_t step = 1; step < values.size(); ++step) {
        const OptionValue& next = values[(now - values.begin() + step) % values.size()];
        if (PuzzlePtr other = withOption(puzzle, size, next.value, defaultGoal);
            isLarger(*other, puzzle))
            return other;
    }
    return {};
}

/// Generates ever larger maps, until the route through one is clearly longer.
PuzzlePtr onLargerMap(const Puzzle& puzzle, const Generator& generator, double cost,
                      const std::stop_token& cancel) {
    constexpr int mostSteps = 24;
    for (int step = 0; step < mostSteps && !cancel.stop_requested(); ++step) {
        std::vector<int> numbers;
        numbers.reserve(generator.numbers.size());
        for (const Generator::Number& number : generator.numbers) {
            // A number without a usual value only picks one of many maps, so any will do.
            const double value = number.usual ? *number.usual * std::pow(stepUp, step) / 2 : cost;
            numbers.push_back(
                static_cast<int>(std::clamp<double>(value, number.least, number.most)));
        }
        PuzzlePtr other = generator.make(puzzle, numbers);
        const Outcome outcome = solve(*other, {.budget = {.cancel = cancel}});
        if (outcome.solved() && outcome.path.cost() > cost * stepUp) return other;
    }
    return {};
}

PuzzlePtr nextLargerExample(const Puzzle& puzzle, const PuzzleKind& kind) {
    PuzzlePtr smallest;
    for (const Example& example : kind.examples) {
        const PuzzlePtr other = makeForWindow(example.setup);
        if (isLarger(*other, puzzle) && (!smallest || isLarger(*smallest, *other)))
            smallest = other;
    }
    return smallest;
}

} // namespace

PuzzlePtr harderThan(const Puzzle& puzzle, double cost, const std::string& defaultGoal,
                     const std::stop_token& cancel) {
    if (PuzzlePtr further = withFurtherStart(puzzle, cost, cancel)) return further;
    const PuzzleKind& kind = findKind(puzzle.kindName());
    if (kind.writtenInProlog) return {}; // other rules would be another puzzle
    if (!kind.generators.empty() && !kind.generators.front().numbers.empty())
        return onLargerMap(puzzle, kind.generators.front(), cost, cancel);
    if (kind.map || kind.options.empty()) return nextLargerExample(puzzle, kind);
    return withNextSize(puzzle, kind.options.front(), defaultGoal);
}

} // namespace statewalk
