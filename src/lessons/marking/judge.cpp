#include "lessons/marking/judge.h"

#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <QRegularExpression>

namespace statewalk {
namespace {

bool solvesWhenMisread(const Puzzle& puzzle, std::vector<Move> moves) {
    for (Move& move : moves) {
        const auto other = puzzle.misread(move);
        if (!other) return false;
        move = *other;
    }
    const Path path = puzzle.follow(moves);
    return path.steps.size() == moves.size() && puzzle.isGoal(path.end());
}

/// "Slide 8 left, slide 1 up". Such words mean something only where the move is legal.
std::optional<std::vector<Move>> readDescribedMoves(const Puzzle& puzzle, std::string_view answer) {
    const std::string text = lowerCase(answer);
    std::vector<Move> moves;
    State state = puzzle.start();
    for (std::size_t at = 0;
         (at = text.find_first_not_of(" \t\r\n,;.", at)) != std::string::npos;) {
        std::size_t longest = 0;
        Step meant;
        for (const Step& step : puzzle.stepsFrom(state))
            if (const std::string words = lowerCase(puzzle.describeMove(state, step.move));
                words.size() > longest && text.compare(at, words.size(), words) == 0) {
                longest = words.size();
                meant = step;
            }
        if (longest == 0) return {};
        moves.push_back(meant.move);
        state = meant.state;
        at += longest;
    }
    return moves;
}

QStringList numbersIn(const std::string& text) {
    static const QRegularExpression between(R"(\D+)");
    return QString::fromStdString(text).split(between, Qt::SkipEmptyParts);
}

/// "7 8 2": the pieces that move, where a move is described by one number, as in "Slide 7 left".
std::optional<std::vector<Move>> readMovedPieces(const Puzzle& puzzle, std::string_view answer) {
    static const QRegularExpression onlyNumbers(R"(^[\d\s,;.>→\[\]-]+$)");
    if (!QString::fromUtf8(QByteArrayView(answer)).contains(onlyNumbers)) return {};
    QStringList pieces = numbersIn(std::string(answer));
    if (pieces.size() == 1 && pieces.front().size() > 2)
        pieces = pieces.front().split("", Qt::SkipEmptyParts);
    std::vector<Move> moves;
    State state = puzzle.start();
    for (const QString& piece : pieces) {
        std::vector<Step> steps = puzzle.stepsFrom(state);
        std::erase_if(steps, [&](const Step& step) {
            return numbersIn(puzzle.describeMove(state, step.move)) != QStringList{piece};
        });
        if (steps.empty() && !moves.empty())
            throw InputError(say("The answer lists the pieces that move, but %1 cannot move at "
                                 "move %2.",
                                 piece.toStdString(), moves.size() + 1));
        if (steps.size() != 1) return {};
        moves.push_back(steps.front().move);
        state = steps.front().state;
    }
    return moves.empty() ? std::nullopt : std::optional(moves);
}

/// Where moves differ in cost, the best solution need not have the fewest.
std::string explainCost(const Puzzle& puzzle, const Judgement& answer, const Outcome& best) {
    const std::string moves = puzzle.sayLength(answer.path);
    if (answer.isShortest)
        return say("It solves the puzzle in %1, and that is the cheapest solution.", moves);
    if (best.optimal)
        return say("It solves the puzzle in %1, but the cheapest solution has %2.", moves,
                   puzzle.sayCost(best.path.cost()));
    if (best.solved() && cheaper(best.path.cost(), answer.path.cost()))
        return say("It solves the puzzle in %1, but there is a solution with %2.", moves,
                   puzzle.sayCost(best.path.cost()));
    return say("It solves the puzzle in %1. Whether a cheaper solution exists is not proven.",
               moves);
}

std::string explainSuccess(const Puzzle& puzzle, const Judgement& answer, const Outcome& best) {
    if (!puzzle.costsAreEqual()) return explainCost(puzzle, answer, best);
    const std::string moves = puzzle.sayLength(answer.path);
    if (answer.isShortest) return say("It solves the puzzle in %1, and nothing is shorter.", moves);
    if (best.optimal)
        return say("It solves the puzzle in %1, but the shortest solution has %2.", moves,
                   puzzle.sayLength(best.path));
    if (best.solved() && cheaper(best.path.cost(), answer.path.cost()))
        return say("It solves the puzzle in %1, but there is a solution with %2.", moves,
                   puzzle.sayLength(best.path));
    return say("It solves the puzzle in %1. Whether a shorter solution exists is not proven.",
               moves);
}

std::string explainFailure(const Puzzle& puzzle, const std::vector<Move>& moves,
                           const Judgement& answer, const Outcome& best) {
    const State end = answer.path.end();
    std::string reason;
    if (answer.firstIllegal) {
        const Move move = moves[*answer.firstIllegal - 1];
        reason = say("Move %1, %2, is not allowed. %3", *answer.firstIllegal,
                     puzzle.writeMove(move), puzzle.whyIllegal(end, move));
    } else {
        reason = say("The moves are allowed, but they end at %1, which is not the goal.",
                     puzzle.writeState(end));
    }
    if (answer.solvesTheOtherWay) reason += " " + puzzle.explainMisreading();
    if (best.status == Status::Unreachable) reason += " " + best.reason;
    return reason;
}

} // namespace

Judgement judge(const Puzzle& puzzle, const std::vector<Move>& moves, const Outcome& best) {
    Judgement answer{.length = static_cast<int>(moves.size()), .path = puzzle.follow(moves)};
    if (answer.path.length() < answer.length) answer.firstIllegal = answer.path.length() + 1;
    answer.solves = answer.legal() && puzzle.isGoal(answer.path.end());
    answer.solvesTheOtherWay = !answer.solves && solvesWhenMisread(puzzle, moves);

    // An answer that meets the lower bound is its own proof, even where the search gave up.
    answer.isShortest = answer.solves && !cheaper(best.lowerBound, answer.path.cost());
    if (answer.isShortest) answer.shortest = answer.length;
    if (best.optimal) answer.shortest = best.path.length();

    answer.reason = answer.solves ? explainSuccess(puzzle, answer, best)
                                  : explainFailure(puzzle, moves, answer, best);
    return answer;
}

std::vector<Move> readAnswerMoves(const Puzzle& puzzle, std::string_view answer) {
    try {
        return puzzle.readMoves(answer);
    } catch (const InputError&) {
        if (auto moves = readDescribedMoves(puzzle, answer)) return *moves;
        if (puzzle.statesHaveNames()) throw;
        if (auto moves = readMovedPieces(puzzle, answer)) return *moves;
        throw;
    }
}

Judgement judge(const Puzzle& puzzle, std::string_view answer, const SolveOptions& options) {
    const std::vector<Move> moves = readAnswerMoves(puzzle, answer);
    return judge(puzzle, moves, solve(puzzle, options));
}

} // namespace statewalk
