#include "analysis/experiment.h"

#include "model/random.h"
#include "search/space/goal_distances.h"

namespace statewalk {
namespace {

using enum Column::Kind;
using Layers = std::map<int, std::vector<State>>; // by depth

std::vector<int> depthsFor(const Puzzle& puzzle, int deepest) {
    if (const auto book = puzzle.publishedCosts()) return book->depths;
    constexpr int mostDepths = 12;
    const int stride = std::max(1, (deepest + mostDepths - 1) / mostDepths);
    std::vector<int> depths;
    for (int depth = stride; depth <= deepest; depth += stride)
        depths.push_back(depth);
    return depths;
}

Layers drawBoards(const Experiment& experiment, const Progress& progress) {
    const GoalDistances distances(*experiment.puzzle, progress);
    Layers all{{0, {}}};
    for (const GoalDistances::Entry& entry : distances.entries())
        all[entry.moves].push_back(entry.state);

    Layers drawn;
    Random random(experiment.seed);
    for (const int depth : depthsFor(*experiment.puzzle, all.rbegin()->first)) {
        std::vector<State>& boards = all[depth];
        random.shuffle(boards);
        boards.resize(std::min(boards.size(), experiment.boards));
        if (!boards.empty()) drawn[depth] = boards;
    }
    return drawn;
}

/// Runs an experiment's searches, and holds them all to its one time limit.
class Bench {
public:
    Bench(const Experiment& experiment, const Progress& progress, std::size_t searches)
        : experiment_(experiment), progress_(progress), searches_(searches),
          secondsLeft_(experiment.seconds) {}

    std::optional<double> meanGenerated(const SearchConfig& config,
                                        const std::vector<State>& boards) {
        double sum = 0;
        for (const State board : boards) {
            const Outcome outcome = solveOne(config, board);
            if (!outcome.solved()) return {};
            sum += outcome.counters.generated;
        }
        return sum / boards.size();
    }

private:
    Outcome solveOne(const SearchConfig& config, State board) {
        Outcome outcome = solve(
            *experiment_.puzzle->startingAt(board),
            config.options(
                {.nodes = experiment_.nodes, .seconds = secondsLeft_, .cancel = progress_.cancel}));
        progress_.report(static_cast<double>(++done_) / searches_);
        secondsLeft_ -= outcome.seconds;
        if (secondsLeft_ <= 0)
            throw SearchAborted{
                say("The experiment stopped at its time limit of %1 s.", experiment_.seconds)};
        return outcome;
    }

    const Experiment& experiment_;
    Progress progress_;
    std::size_t searches_;
    std::size_t done_ = 0;
    double secondsLeft_;
};

std::vector<std::string> notesOn(const Experiment& experiment, const std::vector<Sample>& samples) {
    std::vector<std::string> notes{
        say("Each figure is how many states a search generated, on average. The depth is how many "
            "moves the starts are from the goal. They are random set %1: the same number (the "
            "seed) always picks the same starts.",
            std::to_string(experiment.seed))};
    if (const auto book = experiment.puzzle->publishedCosts()) notes.push_back(book->credit);
    for (std::size_t i = 0; i < experiment.entrants.size(); ++i) {
        const auto stopped = std::ranges::find_if(
            samples, [i](const Sample& sample) { return !sample.generated[i]; });
        if (stopped != samples.end())
            notes.push_back(say("%1 gave up at depth %2: it got stuck, or reached a limit. Each "
                                "search may generate %3 nodes.",
                                experiment.entrants[i].title(), stopped->depth,
                                writeCount(experiment.nodes)));
    }
    return notes;
}

} // namespace

Names experimentAlgorithms(const Puzzle& puzzle) {
    return {puzzle.costsAreEqual() ? "bfs" : "ucs", "astar"};
}

std::vector<SearchConfig> withTextbookGoalTest(std::vector<SearchConfig> configs) {
    for (SearchConfig& config : configs)
        if (config.algorithm == "bfs" && config.rules.course.empty())
            config.rules.testOnGeneration = true;
    return configs;
}

void run(const Experiment& experiment, const Progress& progress,
         const std::function<void(const Sample&)>& onSample) {
    constexpr double drawingShare = 0.05;
    const Layers layers = drawBoards(experiment, progress.part(0, drawingShare));
    const std::size_t configs = experiment.entrants.size();
    std::size_t searches = 0;
    for (const auto& [depth, boards] : layers)
        searches += boards.size() * configs;

    Bench context(experiment, progress.part(drawingShare, 1), searches);
    std::vector<std::optional<double>> means(configs, 0.0);
    for (const auto& [depth, boards] : layers) {
        for (std::size_t i = 0; i < configs; ++i)
            if (means[i]) means[i] = context.meanGenerated(experiment.entrants[i], boards);
        onSample({depth, boards.size(), means});
    }
}

Table tabulate(const Experiment& experiment, const std::vector<Sample>& samples) {
    Table table{.notes = notesOn(experiment, samples)};
    table.rows.resize(samples.size());
    const auto addColumn = [&](const Column& column, const auto& numberFor) {
        table.columns.push_back(column);
        for (std::size_t row = 0; row < samples.size(); ++row) {
            const std::optional<double> number = numberFor(samples[row]);
            table.rows[row].push_back(number ? Cell::count(*number) : Cell{say("Gave up")});
        }
    };
    addColumn({"depth", say("Depth"), Numbers, say("How many moves the best solution has.")},
              [](const Sample& sample) { return sample.depth; });
    addColumn({"boards", say("Starts"), Numbers, say("How many different starts were solved.")},
              [](const Sample& sample) { return sample.boards; });
    const PublishedCosts book = experiment.puzzle->publishedCosts().value_or(PublishedCosts());
    for (std::size_t i = 0; i < experiment.entrants.size(); ++i) {
        const SearchConfig& config = experiment.entrants[i];
        addColumn({config.name(), config.title(), Numbers,
                   say("How many states it generated, on average.")},
                  [&](const Sample& sample) { return sample.generated[i]; });
        if (book.meanNodes.contains(config.name()))
            addColumn(
                {config.name() + "-book", say("Textbook"), Numbers, book.credit, true},
                [&](const Sample& sample) { return book.meanAt(config.name(), sample.depth); });
    }
    return table;
}

} // namespace statewalk
