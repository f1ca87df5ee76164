#include "lessons/worksheet/worksheet.h"

#include "lessons/worksheet/exercise.h"
#include "lessons/worksheet/starts.h"
#include "model/input_error.h"
#include "model/random.h"

namespace statewalk {
namespace {

void expectPossible(const WorksheetOrder& order) {
    using Order = WorksheetOrder;
    if (order.tasks.empty()) throw InputError(say("Choose at least one kind of exercise."));
    if (order.exercises < 1 || order.pupils < 1 ||
        order.exercises > Order::mostExercises / order.pupils)
        throw InputError(say("A worksheet holds from 1 to %1 exercises, over all pupils.",
                             writeCount(Order::mostExercises)));
    if (order.depth < 1 || order.depth > Order::greatestDepth)
        throw InputError(say("The depth must be from 1 to %1.", Order::greatestDepth));
    if (order.expansions < 1 || order.expansions > Order::mostExpansions)
        throw InputError(say("Pupils can be asked for 1 to %1 expansions.", Order::mostExpansions));
    Random unused(0);
    if (std::ranges::count(order.tasks, Task::Solvable) > 0 &&
        !order.puzzle->spoiled(order.puzzle->start(), unused))
        throw InputError(
            say("“Solvable or not” is only for tiles, where half of all boards are not."));
}

void expectEnough(std::size_t starts, const WorksheetOrder& order) {
    if (starts == 0)
        throw InputError(say("No start was found that is exactly %1 from the goal. Choose a "
                             "smaller depth, or a larger puzzle.",
                             sayMoves(order.depth)));
    if (std::cmp_less(starts, order.exercises))
        throw InputError(say("There are too few different starts exactly %1 from the goal: %2 "
                             "found, and %3 needed. Ask for fewer exercises, or another depth.",
                             sayMoves(order.depth), starts, order.exercises));
}

/// Deals starts as cards are dealt, and shuffles them again when too few are left for a pupil.
class Dealer {
public:
    Dealer(std::vector<State> starts, Random& random)
        : starts_(std::move(starts)), random_(random) {}

    /// No two hands are alike, while others can be found.
    std::vector<State> deal(std::size_t count) {
        constexpr int mostTries = 50;
        std::vector<State> hand = takeNext(count);
        for (int tries = 0; tries < mostTries && std::ranges::count(hands_, hand) > 0; ++tries)
            hand = takeNext(count);
        return hands_.emplace_back(hand);
    }

private:
    std::vector<State> takeNext(std::size_t count) {
        if (dealt_ + count > starts_.size()) {
            random_.shuffle(starts_);
            dealt_ = 0;
        }
        dealt_ += count;
        return {starts_.data() + dealt_ - count, starts_.data() + dealt_};
    }

    std::vector<State> starts_;
    Random& random_;
    std::size_t dealt_ = 0;
    std::vector<std::vector<State>> hands_;
};

/// By the toss of a coin, so that a pupil cannot tell one answer from the others.
State perhapsSpoiled(const Puzzle& puzzle, State start, const std::vector<Exercise>& earlier,
                     Random& random) {
    if (random.below(2) == 0) return start;
    const State spoiled = puzzle.spoiled(start, random).value_or(start);
    const auto isSame = [&](const Exercise& other) { return other.puzzle->start() == spoiled; };
    return std::ranges::any_of(earlier, isSame) ? start : spoiled;
}

} // namespace

const std::vector<TaskKind>& taskKinds() {
    static const std::vector<TaskKind> all{
        {Task::Shortest, "shortest", say("Find a shortest solution")},
        {Task::Solvable, "solvable", say("Solvable or not?")},
        {Task::Estimate, "h", say("Work out h")},
        {Task::Expansions, "trace", say("Trace the first expansions")}};
    return all;
}

Worksheet makeWorksheet(const WorksheetOrder& order, const Progress& progress) {
    expectPossible(order);
    const Puzzle& puzzle = *order.puzzle;
    Worksheet sheet{order, instructionsFor(order)};
    Random random(order.seed);
    const auto wanted = static_cast<std::size_t>(order.exercises) * order.pupils;
    const std::vector<State> starts =
        drawStarts(puzzle, order.depth, wanted, random, progress.part(0, 0.6));
    expectEnough(starts.size(), order);
    if (starts.size() < wanted)
        sheet.caveat =
            say("Only %1 different starts were found at this depth, so pupils share some "
                "exercises. A greater depth usually has more.",
                starts.size());

    Dealer dealer(starts, random);
    for (int pupil = 0, made = 0; pupil < order.pupils; ++pupil) {
        std::vector<Exercise>& variant = sheet.variants.emplace_back();
        for (State start : dealer.deal(order.exercises)) {
            const Task task = order.tasks[variant.size() % order.tasks.size()];
            if (task == Task::Solvable) start = perhapsSpoiled(puzzle, start, variant, random);
            variant.push_back(makeExercise(task, puzzle.startingAt(start), order, progress));
            progress.part(0.6, 1).report(static_cast<double>(++made) / wanted);
        }
    }
    return sheet;
}

} // namespace statewalk
