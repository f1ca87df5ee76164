#include "analysis/experiment.h"
#include "analysis/heuristic_check.h"
#include "analysis/written_run.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/problem.h"
#include "cli/switches.h"
#include "cli/text_table.h"
#include "search/algorithms/catalog.h"
#include "text/input_error.h"
#include "text/strings.h"

#include "analysis/standings.h"
#include "search/core/written_by_user.h"
#include <iterator>
#include <ostream>
#include <set>
#include <sstream>

namespace statewalk::cli {
namespace {

struct Findings {
    Table table;
    std::vector<std::string> rules;
    Exit exit = Exit::Done;
    std::vector<ComparedRun> runs; ///< one for each row, in a comparison on one problem
};

Names readNames(const Arguments& arguments, const std::string& option, const Names& usual,
                const Names& all) {
    if (!arguments.has(option)) return usual;
    std::string list = lowerCase(arguments.text(option).value_or(""));
    if (list == "all") return all;
    std::ranges::replace(list, ',', ' ');
    std::istringstream words(list);
    Names names{std::istream_iterator<std::string>(words), {}};
    if (names.empty()) throw InputError(say("--%1 needs at least one name.", option));
    return names;
}

Names allHeuristics(const Puzzle& puzzle) {
    Names names;
    for (const Heuristic& heuristic : puzzle.heuristics())
        names.push_back(heuristic.name);
    return names;
}

std::vector<SearchConfig> readConfigs(const Arguments& arguments, const Puzzle& puzzle,
                                      const Names& usual) {
    Names suitable;
    for (const Algorithm& algorithm : algorithms())
        if (!whyUnsuitable(algorithm, puzzle)) suitable.push_back(algorithm.name);
    Names chosen = readNames(arguments, "algorithm", usual, suitable);
    std::ranges::replace(chosen, std::string("auto"), puzzle.preferredSearch().algorithm);
    for (const std::string& name : chosen)
        findAlgorithm(name); // a misspelt name is the likelier mistake, so it is reported first
    return pairUp(puzzle, chosen,
                  readNames(arguments, "heuristic", usualHeuristics(puzzle), allHeuristics(puzzle)),
                  readRules(arguments, chosen));
}

Findings compareOnProblem(const Arguments& arguments, const Puzzle& puzzle, std::ostream& err) {
    const auto configs = readConfigs(arguments, puzzle, usualAlgorithms(puzzle));
    const Progress progress = progressOn(err);
    std::vector<ComparedRun> trials;
    Exit best = Exit::Limit;
    compare(puzzle, configs, readBudget(arguments, trialBudget()), [&](const ComparedRun& trial) {
        trials.push_back(trial);
        best = std::min(best, exitFor(trial.outcome));
        progress.report(static_cast<double>(trials.size()) / configs.size());
    });
    return {tabulate(puzzle, trials), describeRules(configs, puzzle), best, trials};
}

Findings runExperiment(const Arguments& arguments, const PuzzlePtr& puzzle, std::ostream& err) {
    Experiment experiment{puzzle, readConfigs(arguments, *puzzle, experimentAlgorithms(*puzzle))};
    if (!arguments.has("goal-test"))
        experiment.entrants = withTextbookGoalTest(experiment.entrants);
    experiment.boards = arguments.count("boards").value_or(experiment.boards);
    experiment.seed = arguments.count("seed", 0).value_or(experiment.seed);
    const Budget budget = readBudget(arguments, {experiment.nodes, experiment.seconds});
    experiment.nodes = budget.nodes;
    experiment.seconds = budget.seconds;

    std::vector<Sample> samples;
    Exit exit = Exit::Done;
    try {
        run(experiment, progressOn(err), [&](const Sample& sample) { samples.push_back(sample); });
    } catch (const SearchAborted& stop) {
        if (samples.empty()) throw;
        err << stop.reason << '\n';
        exit = Exit::Limit;
    }
    return {tabulate(experiment, samples), describeRules(experiment.entrants, *puzzle), exit};
}

Findings runCheck(const Arguments& arguments, const Puzzle& puzzle, std::ostream& err) {
    Names usual;
    for (const Heuristic& heuristic : puzzle.heuristics())
        if (!heuristic.onlyIfAsked) usual.push_back(heuristic.name);
    std::vector<Heuristic> heuristics;
    for (const std::string& name : readNames(arguments, "heuristic", usual, allHeuristics(puzzle)))
        heuristics.push_back(puzzle.heuristic(name));
    std::vector<HeuristicCheck> checks;
    checkHeuristics(puzzle, heuristics, progressOn(err),
                    [&](const HeuristicCheck& check) { checks.push_back(check); });
    return {tabulate(puzzle, checks)};
}

void expectOptionsAgree(const Arguments& arguments) {
    const auto refuseBoth = [&](const std::string& one, const std::string& other) {
        if (arguments.has(one) && arguments.has(other))
            throw InputError(say("Give either --%1 or --%2, not both.", one, other));
    };
    refuseBoth("json", "csv");
    if (arguments.has("stop-at") || asksForNoGoal(arguments))
        throw InputError(say("Searches can be compared only on the way to a goal."));
    for (const Option& option :
         switchOptions() + Options{{"experiment"}, {"algorithm"}, {"max-nodes"}, {"time-limit"}})
        refuseBoth("check-heuristics", option.name);
    for (const char* option : {"seed", "boards"})
        if (arguments.has(option) && !arguments.has("experiment"))
            throw InputError(say("--%1 needs --experiment.", option));
}

void printOrders(const Puzzle& puzzle, const std::vector<ComparedRun>& runs, std::ostream& out) {
    std::string text;
    bool anyIsShort = false;
    for (const ComparedRun& run : runs) {
        text += run.entrant.title() + '\n';
        const auto written = writeRun(puzzle, run);
        anyIsShort = anyIsShort || written;
        for (const std::string& line : linesOn(written))
            text += "  " + line + '\n';
    }
    if (anyIsShort) out << '\n' << say("The order and the path of each search:") << '\n' << text;
}

/// Explains the table's headings, and the heuristics that its rows name.
void printKey(const Puzzle& puzzle, const Table& table, std::ostream& out) {
    out << '\n' << say("What the words mean:") << '\n';
    // The check has just said all that is known about a user's own heuristics.
    const bool checked = std::ranges::count(table.columns, "admissible", &Column::key) > 0;
    std::set<std::string> explained{""};
    const auto explain = [&](const std::string& word, const std::string& meaning) {
        if (explained.insert(meaning).second) out << "- " << say("%1: %2", word, meaning) << '\n';
    };
    for (const Column& column : table.columns)
        if (column.kind != Column::Kind::OnlyInFiles) explain(column.title, column.help);
    for (const Heuristic& heuristic : puzzle.heuristics())
        for (const std::vector<Cell>& row : table.rows)
            if (std::ranges::count(row, heuristic.name, &Cell::text) > 0 &&
                !(checked && isWrittenByUser(heuristic)))
                explain(heuristic.name, heuristic.description);
}

void printForPeople(const Puzzle& puzzle, const Findings& findings, std::ostream& out) {
    out << writeTextTable(findings.table) << '\n' << sayGoal(puzzle) << '\n';
    if (const Standings standings = judge(puzzle, findings.runs);
        findings.runs.size() > 1 && !standings.winners.empty()) {
        const auto [headline, detail] = announce(puzzle, findings.runs, standings);
        out << headline << '\n' << detail << '\n';
    }
    for (const std::string& note : findings.table.notes)
        out << note << '\n';
    printKey(puzzle, findings.table, out);
    if (!findings.rules.empty()) out << '\n' << say("The rules behind the counts:") << '\n';
    for (const std::string& rule : findings.rules)
        out << "- " << rule << '\n';
    printOrders(puzzle, findings.runs, out);
}

Findings investigate(const Arguments& arguments, const PuzzlePtr& puzzle, std::ostream& err) {
    if (arguments.has("experiment")) return runExperiment(arguments, puzzle, err);
    if (arguments.has("check-heuristics")) return runCheck(arguments, *puzzle, err);
    return compareOnProblem(arguments, *puzzle, err);
}

void deliverFindings(const Arguments& arguments, const Streams& streams, const Puzzle& puzzle,
                     const Findings& findings) {
    const bool json =
        arguments.has("json") || (!arguments.has("csv") && outputEndsWith(arguments, ".json"));
    if (!json && (arguments.has("csv") || outputEndsWith(arguments, ".csv")))
        return deliverCsv(arguments, streams, findings.table);
    deliver(arguments, streams, [&](std::ostream& out) {
        if (json)
            out << tableAsJson(puzzle, findings.table, findings.rules, findings.runs) << '\n';
        else
            printForPeople(puzzle, findings, out);
    });
}

Exit runCompare(const Arguments& arguments, const Streams& streams) {
    expectOptionsAgree(arguments);
    expectInputsSpared(arguments, "output", inputPaths(arguments, arguments.kind()));
    const PuzzlePtr puzzle = readPuzzle(arguments, streams);
    try {
        const Findings findings = investigate(arguments, puzzle, streams.err);
        deliverFindings(arguments, streams, *puzzle, findings);
        return findings.exit;
    } catch (const SearchAborted& stop) {
        streams.err << stop.reason << '\n';
        return Exit::Limit;
    }
}

} // namespace

Command compareCommand() {
    const Experiment usual;
    return {
        .name = "compare",
        .summary = say("set algorithms side by side"),
        .details = say("Runs each algorithm with each heuristic on the same problem. Each search "
                       "has the limits to itself, and may generate %1 nodes unless you say "
                       "otherwise. An experiment has %2 s in all.",
                       writeCount(usual.nodes), usual.seconds),
        .options =
            problemOptions() +
            Options{
                {"algorithm", "LIST",
                 say("all, or some of: %1", join(algorithms(), ", ", &Algorithm::name))},
                {"heuristic", "LIST", say("all, or names with commas between")},
                {"experiment", "", say("solve many starts at each depth, and print the averages")},
                {"boards", "N", say("how many at each depth (default %1)", usual.boards)},
                {"seed", "S",
                 say("the same number picks the same starts (default %1)", usual.seed)},
                {"check-heuristics", "", say("see whether each is admissible and consistent")},
                {"json", "", say("print one JSON object")},
                {"csv", "", say("print the table for a spreadsheet")},
                {"output", "PATH",
                 say("save it in a file; a name in .csv or .json picks that form")}} +
            switchOptions() + limitOptions(trialBudget().seconds),
        .examples = {"tiles 724/506/831 --goal blank-first",
                     "hanoi --algorithm bfs,astar --heuristic all --csv",
                     "tiles --goal blank-first --experiment", "tiles --check-heuristics"},
        .run = runCompare};
}

} // namespace statewalk::cli
