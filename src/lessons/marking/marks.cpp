#include "lessons/marking/marks.h"

#include "files/read_file.h"
#include "lessons/marking/altered_cells.h"
#include "lessons/marking/judge.h"
#include "lessons/marking/short_answers.h"
#include "lessons/marking/trace_judge.h"
#include "puzzles/catalog.h"
#include "text/input_error.h"
#include "text/strings.h"

#include <array>
#include <set>

namespace statewalk {
namespace {

constexpr std::array verdictNames{"shortest",   "longer", "unsolved", "illegal",
                                  "unreadable", "right",  "wrong"};

/// A problem that many pupils may have answered.
struct SetProblem {
    PuzzlePtr puzzle;
    std::optional<Outcome> best;
};

bool saysImpossible(const std::string& moves) {
    static const std::set<std::string> words{"impossible", "unsolvable", "no solution",
                                             "not solvable"};
    const std::string text = lowerCase(trimmed(moves));
    return words.contains(text.substr(0, text.find_last_not_of(".!") + 1));
}

Mark::Verdict verdictOn(const Judgement& answer, const Outcome& best) {
    if (!answer.legal()) return Mark::Verdict::Illegal;
    if (!answer.solves) return Mark::Verdict::Unsolved;
    // Where nothing is proven, the pupil has the benefit of the doubt, and the reason says so.
    return best.solved() && cheaper(best.path.cost(), answer.path.cost()) ? Mark::Verdict::Longer
                                                                          : Mark::Verdict::Shortest;
}

Mark markClaimOfNoWay(const Outcome& best) {
    if (best.status == Status::Unreachable)
        return {Mark::Verdict::Shortest, say("Right: there is no solution.")};
    return {Mark::Verdict::Unsolved,
            best.solved() ? say("It says that there is no solution, but there is one.")
                          : best.reason};
}

class Marker {
public:
    Marker(Budget budget, AlteredCells& altered) : budget_(std::move(budget)), altered_(altered) {}

    /// Rewrites the answer's start and goal in the standard notation.
    Mark mark(Submission& answer) {
        if (!answer.fault.empty()) return {.reason = answer.fault};
        try {
            SetProblem& problem = problemOf(answer);
            const Puzzle& puzzle = *problem.puzzle;
            answer.setup.start = puzzle.writeState(puzzle.start());
            answer.setup.goal = puzzle.hasOneGoal() ? puzzle.writeState(puzzle.goal()) : "";
            switch (answer.task) {
            case Task::Expansions:
                return markTrace(problem.puzzle, answer.search, answer.extent, answer.moves,
                                 budget_);
            case Task::Estimate: return markEstimate(puzzle, answer.search.heuristic, answer.moves);
            case Task::Solvable:
                return markSolvability(puzzle, answer.moves, [&] { return bestFor(problem); });
            default: return markSolution(problem, answer.moves);
            }
        } catch (const InputError& error) {
            return {.reason = error.what()};
        }
    }

private:
    Mark markSolution(SetProblem& problem, const std::string& answer) const {
        if (saysImpossible(answer)) return markClaimOfNoWay(bestFor(problem));
        const std::vector<Move> moves = readAnswerMoves(*problem.puzzle, answer);
        const Outcome& best = bestFor(problem);
        const Judgement judged = judge(*problem.puzzle, moves, best);
        const bool blank = moves.empty() && !judged.solves && best.solved();
        return {verdictOn(judged, best), blank ? say("There are no moves.") : judged.reason,
                judged.length, judged.shortest};
    }

    SetProblem& problemOf(const Submission& answer) {
        Setup setup = answer.setup;
        SetProblem& problem = problems_[{setup.kind, setup.start, setup.goal, setup.source,
                                         answer.mapFile, setup.options}];
        if (problem.puzzle) return problem;
        if (const QString path = QString::fromStdString(answer.mapFile); !path.isEmpty()) {
            setup.source = readFile(path);
            if (setup.source.empty()) // which would mean the built-in map
                throw InputError(say("The file %1 is empty.", quotePath(path)));
        }
        problem.puzzle = makePuzzle(setup);
        altered_.noteProblem(setup, *problem.puzzle);
        return problem;
    }

    const Outcome& bestFor(SetProblem& problem) const {
        if (!problem.best) problem.best = solve(*problem.puzzle, {.budget = budget_});
        return *problem.best;
    }

    using Text = std::string;
    Budget budget_;
    AlteredCells& altered_;
    std::map<std::tuple<Text, Text, Text, Text, Text, std::map<Text, Text>>, SetProblem> problems_;
};

/// On one line, and without what a terminal would obey.
Cell typedCell(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }, ' ');
    return Cell::words(text);
}

std::vector<Column> columnsOfMarks(bool onlySolutions) {
    using enum Column::Kind;
    std::vector<Column> columns{{"pupil", say("Pupil"), Words},
                                {"exercise", say("Exercise"), Words},
                                {"verdict", say("Verdict"), Words},
                                {"length", say("Moves"), Numbers},
                                {"shortest", say("Best"), Numbers},
                                {"reason", say("Reason"), Words},
                                {"puzzle"},
                                {"start", say("Start"), Words},
                                {"goal"}};
    if (!onlySolutions)
        columns.insert(columns.end(), {{"kind"},
                                       {"algorithm", say("Algorithm"), Words},
                                       {"first_wrong", say("Wrong step"), Numbers},
                                       {"right_under"}});
    return columns;
}

std::vector<Cell> rowOfMarks(const Submission& answer, const Mark& given) {
    const auto number = [](std::optional<int> value) {
        return value ? Cell::count(*value) : Cell();
    };
    const std::array titles{say("Shortest"),   say("Longer"), say("Unsolved"), say("Illegal"),
                            say("Unreadable"), say("Right"),  say("Wrong")};
    const auto verdict = static_cast<std::size_t>(given.verdict);
    return {typedCell(answer.pupil),
            typedCell(answer.exercise),
            {titles.at(verdict), std::string(verdictNames.at(verdict))},
            number(given.length),
            number(given.shortest),
            typedCell(answer.note.empty() ? given.reason : given.reason + ' ' + answer.note),
            typedCell(answer.setup.kind),
            typedCell(answer.setup.start),
            typedCell(answer.setup.goal),
            Cell::words(nameOf(answer.task)),
            Cell::words(answer.search.algorithm),
            number(given.firstWrong),
            typedCell(join(given.rightUnder, "; "))};
}

std::string summaryOf(const std::vector<Mark::Verdict>& verdicts, std::size_t solutions) {
    using enum Mark::Verdict;
    const auto count = [&](Mark::Verdict verdict) { return std::ranges::count(verdicts, verdict); };
    if (solutions == 0 && !verdicts.empty())
        return say("Answers marked: %1. Right: %2, wrong: %3, unreadable: %4.", verdicts.size(),
                   count(Right), count(Wrong), count(Unreadable));
    const std::string summary = say(
        "Answers marked: %1. Shortest: %2, longer: %3, unsolved: %4, illegal: %5, unreadable: %6.",
        verdicts.size(), count(Shortest), count(Longer), count(Unsolved), count(Illegal),
        count(Unreadable));
    return solutions == verdicts.size()
               ? summary
               : summary + ' ' + say("Right: %1, wrong: %2.", count(Right), count(Wrong));
}

} // namespace

Table mark(const std::vector<Submission>& answers, Budget budget, const Progress& progress) {
    const std::size_t solutions = std::ranges::count(answers, Task::Shortest, &Submission::task);
    Table table{columnsOfMarks(solutions == answers.size())};
    std::vector<Mark::Verdict> verdicts;
    budget.cancel = progress.cancel;
    AlteredCells altered;
    Marker marker(budget, altered);
    for (Submission answer : answers) {
        const Mark given = marker.mark(answer);
        verdicts.push_back(given.verdict);
        const bool isFine =
            given.verdict == Mark::Verdict::Shortest || given.verdict == Mark::Verdict::Right;
        const bool wantsList = answer.task == Task::Shortest || answer.task == Task::Expansions;
        if (!isFine && wantsList) altered.noteFailure(answer);
        table.rows.emplace_back(rowOfMarks(answer, given)).resize(table.columns.size());
        progress.report(static_cast<double>(table.rows.size()) / answers.size());
    }
    table.notes = {summaryOf(verdicts, solutions)};
    for (const Submission& answer : answers)
        std::ranges::copy(answer.warnings, std::back_inserter(table.notes));
    std::ranges::copy(altered.warnings(), std::back_inserter(table.notes));
    return table;
}

} // namespace statewalk
