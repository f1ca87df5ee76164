#include "lessons/worksheet/worksheet.h"

#include "lessons/worksheet/exercise.h"
#include "lessons/worksheet/own_problem.h"
#include "lessons/worksheet/starts.h"
#include "model/random.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "text/input_error.h"
#include "text/strings.h"

namespace statewalk {
namespace {

bool hasUnsolvableStarts(const Puzzle& puzzle) {
    Random unused(0);
    return puzzle.spoiled(puzzle.start(), unused).has_value();
}

void expectPossible(const WorksheetOrder& order) {
    using Order = WorksheetOrder;
    if (order.tasks.empty()) throw InputError(say("Choose at least one kind of exercise."));
    if (order.exercises < 1 || order.pupils < 1 ||
        order.exercises > Order::mostExercises / order.pupils)
        throw InputError(say("A worksheet holds from 1 to %1 exercises, over all pupils.",
                             writeCount(Order::mostExercises)));
    if (order.depth < 1 || order.depth > Order::greatestDepth)
        throw InputError(
            say("A start can be from 1 to %1 moves from the goal.", Order::greatestDepth));
    if (order.expansions < 1 || order.expansions > Order::mostExpansions)
        throw InputError(say("Pupils can be asked for 1 to %1 expansions.", Order::mostExpansions));
    if (order.steps < 0 || order.steps > Order::mostSteps)
        throw InputError(say("A table can have from 1 to %1 steps.", Order::mostSteps));
    if (std::ranges::count(order.tasks, Task::Solvable) == 0 || hasUnsolvableStarts(*order.puzzle))
        return;
    std::vector<std::string> suitable;
    for (const PuzzleKind& kind : catalog())
        if (hasUnsolvableStarts(*makePuzzle({kind.name}))) suitable.push_back(kind.name);
    throw InputError(
        say("“Solvable or not” is only for %1, where many starts are not.", join(suitable, ", ")));
}

[[noreturn]] void refuseTooFew(std::size_t starts, const WorksheetOrder& order,
                               std::optional<int> betterDepth) {
    const std::string fault =
        starts == 0
            ? say("No start was found that is exactly %1 from the goal.", sayMoves(order.depth))
            : say("There are too few different starts exactly %1 from the goal: %2 found, and %3 "
                  "needed.",
                  sayMoves(order.depth), starts, order.exercises);
    const std::string advice =
        betterDepth && betterDepth != order.depth
            ? say("Try starts that are %1 from the goal.", sayMoves(*betterDepth))
        : starts > 0 ? say("Ask for fewer exercises.")
                     : say("Choose another goal, or a larger puzzle.");
    throw InputError(fault + ' ' + advice);
}

/// Draws enough starts for one pupil at least. To find them, it changes what the order leaves open.
std::vector<State> drawEnough(WorksheetOrder& order, Random& random, const Progress& progress) {
    const auto draw = [&](const Progress& part) {
        random = Random(order.seed); // so that the changed order, given outright, draws the same
        return drawStarts(*order.puzzle, order.depth,
                          static_cast<std::size_t>(order.exercises) * order.pupils, random, part);
    };
    std::vector<State> starts = draw(progress.part(0, 0.8));
    if (std::ssize(starts) >= order.exercises) return starts;

    const auto better = depthWithStarts(*order.puzzle, order.depth, WorksheetOrder::greatestDepth,
                                        order.exercises, progress.part(0.8, 0.9));
    if (order.anyDepth && better) {
        order.depth = *better;
        starts = draw(progress.part(0.9, 1));
    }
    if (order.fewerWillDo && !starts.empty())
        order.exercises = std::min(order.exercises, static_cast<int>(starts.size()));
    if (std::ssize(starts) < order.exercises) refuseTooFew(starts.size(), order, better);
    return starts;
}

std::string caveatOn(const WorksheetOrder& asked, const WorksheetOrder& used, std::size_t starts) {
    std::vector<std::string> sentences;
    if (used.depth != asked.depth)
        sentences.push_back(say("The starts are %1 from the goal, because too few are %2 from it.",
                                sayMoves(used.depth), sayMoves(asked.depth)));
    if (used.exercises != asked.exercises)
        sentences.push_back(say("There are only enough different starts for %1 of the usual %2 "
                                "exercises.",
                                used.exercises, asked.exercises));
    if (std::cmp_less(starts, used.exercises * used.pupils))
        sentences.push_back(say("Only %1 different starts were found this far from the goal, so "
                                "pupils share some exercises.",
                                starts));
    return join(sentences, " ");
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

std::vector<SearchConfig> WorksheetOrder::searches() const {
    if (algorithm.empty()) throw InputError(say("Choose at least one algorithm to trace."));
    std::vector<std::string> names = moreAlgorithms;
    names.insert(names.begin(), algorithm);
    std::vector<SearchConfig> all;
    for (const std::string& name : names) {
        const Algorithm& method = findAlgorithm(name);
        const std::string used = heuristicFor(method, *puzzle, heuristic).name;
        all.push_back({method.name, method.usesHeuristic ? used : "", rules});
    }
    return all;
}

Worksheet makeWorksheet(const WorksheetOrder& order, const Progress& progress) {
    expectPossible(order);
    if (order.starts != Starts::Drawn) return makeSheetOnOwnProblem(order, progress);
    const Puzzle& puzzle = *order.puzzle;
    Worksheet sheet{order, instructionsFor(order)};
    Random random(order.seed);
    const std::vector<State> starts = drawEnough(sheet.order, random, progress.part(0, 0.6));
    sheet.caveat = caveatOn(order, sheet.order, starts.size());
    const int wanted = sheet.order.exercises * order.pupils;

    Dealer dealer(starts, random);
    for (int pupil = 0, made = 0; pupil < order.pupils; ++pupil) {
        std::vector<Exercise>& variant = sheet.variants.emplace_back();
        for (State start : dealer.deal(sheet.order.exercises)) {
            const Task task = order.tasks[variant.size() % order.tasks.size()];
            if (task == Task::Solvable) start = perhapsSpoiled(puzzle, start, variant, random);
            if (task == Task::Expansions) {
                const auto turn = std::ranges::count(variant, task, &Exercise::task);
                const std::vector<SearchConfig> searches = order.searches();
                variant.push_back(makeListExercise(puzzle.startingAt(start), order,
                                                   searches[turn % searches.size()], progress));
            } else {
                variant.push_back(makeExercise(task, puzzle.startingAt(start), order, progress));
            }
            progress.part(0.6, 1).report(static_cast<double>(++made) / wanted);
        }
    }
    return sheet;
}

} // namespace statewalk
