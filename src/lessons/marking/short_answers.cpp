#include "lessons/marking/short_answers.h"

#include "text/csv_reader.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <QRegularExpression>

#include <cmath>

namespace statewalk {
namespace {

bool readYesOrNo(std::string_view answer) {
    // A reason may follow, but "no idea" is no answer.
    const auto begins = [text = QString::fromStdString(lowerCase(trimmed(answer)))](QString words) {
        return text.contains(
            QRegularExpression(words.prepend("^(").append(R"()($|\s*[,.;:!(]| -| because| it ))")));
    };
    if (begins("yes|y|true|solvable|possible|reachable")) return true;
    if (begins(
            "no|n|false|unsolvable|not solvable|impossible|not possible|unreachable|no solution"))
        return false;
    throw InputError(say("The answer must be yes or no, and not %1.", quote(answer)));
}

} // namespace

Mark markEstimate(const Puzzle& puzzle, const std::string& heuristic, std::string_view answer) {
    const Heuristic asked = puzzle.heuristic(heuristic);
    if (trimmed(answer).empty()) return {Mark::Verdict::Wrong, say("There is no answer.")};
    const std::string_view figure = trimmed(answer.substr(answer.rfind('=') + 1)); // "h = 2+3 = 5"
    const auto number = readDecimal(figure);
    if (!number) throw InputError(say("The answer must be a number, and not %1.", quote(answer)));

    const std::size_t point = figure.find_first_of(".,");
    const double decimals = point == std::string_view::npos ? 0 : figure.size() - point - 1;
    const double slack = (decimals == 0 ? 0 : std::pow(10, -decimals) / 2) + 1e-9;
    const auto agrees = [&](const Heuristic& one) {
        return std::abs(one.estimate(puzzle.start()) - *number) <= slack;
    };
    const double h = asked.estimate(puzzle.start());
    if (agrees(asked)) return {Mark::Verdict::Right, say("Right: h is %1.", h)};

    Mark mark{Mark::Verdict::Wrong, say("With “%1”, h is %2, not %3.", asked.name, h, *number)};
    for (const Heuristic& other : puzzle.heuristics())
        if (other.name != zeroHeuristic().name && agrees(other)) {
            mark.rightUnder.push_back("heuristic " + other.name);
            mark.reason += ' ' + say("It would be right for “%1”.", other.name);
            break;
        }
    return mark;
}

Mark markSolvability(const Puzzle& puzzle, std::string_view answer,
                     const std::function<Outcome()>& search) {
    if (trimmed(answer).empty()) return {Mark::Verdict::Wrong, say("There is no answer.")};
    const bool saysYes = readYesOrNo(answer);
    std::optional<std::string> whyNot;
    if (const auto obstacle = puzzle.obstacle()) {
        whyNot = obstacle->why;
    } else if (puzzle.testOfSolvability().empty()) {
        const Outcome outcome = search();
        if (outcome.status == Status::Limit) throw InputError(outcome.reason);
        if (!outcome.solved()) whyNot = outcome.reason;
    }
    return {saysYes != whyNot.has_value() ? Mark::Verdict::Right : Mark::Verdict::Wrong,
            whyNot ? say("The start cannot reach the goal.") + ' ' + *whyNot
                   : say("The start can reach the goal.")};
}

} // namespace statewalk
