#include "lessons/marking/written_trace.h"

#include "lessons/marking/state_list.h"
#include "text/input_error.h"

#include <QRegularExpression>

#include <algorithm>

namespace statewalk {
namespace {

/// Empty if the text is no list of states.
std::vector<State> statesIn(const Puzzle& puzzle, const QString& text) {
    try {
        return readStateList(puzzle, text.toStdString());
    } catch (const InputError&) {
        return {};
    }
}

/// "S, S→A, S→B, S→B→C": each path stands for the node at its end.
std::optional<WrittenTrace> readAsPaths(const Puzzle& puzzle, const QString& text,
                                        const QString& marks) {
    WrittenTrace written;
    for (const QString& piece : cutOutsideBrackets(text, marks)) {
        const std::vector<State> path = statesIn(puzzle, piece);
        if (path.empty() || path.front() != puzzle.start()) return {};
        const std::vector<State> before(path.begin(), path.end() - 1);
        const bool extendsOne = std::ranges::count(written.paths, before) > 0;
        if (!extendsOne && !walkThrough(puzzle, path)) return {};
        written.order.push_back(path.back());
        written.paths.push_back(path);
    }
    if (written.paths.size() < 2 || written.paths.front().size() > 1) return {};
    return written;
}

std::vector<WrittenTrace> readOrder(const Puzzle& puzzle, const QString& text) {
    std::vector<WrittenTrace> readings;
    for (const char* marks : {";\n", ";\n,", ";\n, "})
        if (const auto paths = readAsPaths(puzzle, text, marks)) {
            readings.push_back(*paths);
            break;
        }
    try {
        std::vector<State> order = readStateList(puzzle, text.toStdString());
        readings.emplace_back().order = std::move(order);
    } catch (const InputError&) {
        if (readings.empty()) throw;
    }
    return readings;
}

/// Cuts the cost off the end of "S A G, cost 5", or of "S A G, 5" where 5 is no state.
std::optional<double> takeCost(const Puzzle& puzzle, QString& path) {
    static const QRegularExpression cost(
        R"([\s,;(=:]+((?:with a |and |total )?cost(?: of| is)?[\s:=]*)?(\d+(?:\.\d+)?)\)?[.\s]*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = cost.match(path);
    if (!match.hasMatch()) return {};
    const QString rest = path.left(match.capturedStart());
    const bool isNamed = match.capturedLength(1) > 0;
    if (!isNamed && statesIn(puzzle, path).size() > statesIn(puzzle, rest).size()) return {};
    path = rest;
    return match.captured(2).toDouble();
}

} // namespace

std::vector<WrittenTrace> readTrace(const Puzzle& puzzle, std::string_view text) {
    static const QRegularExpression label(
        R"((?<=[\s,;.])(?:the |final |solution )?(?:path|route)\b(?: and cost| found| is)?\s*[:=]?)",
        QRegularExpression::CaseInsensitiveOption);
    const QString whole = QString::fromUtf8(QByteArrayView(text)).trimmed();
    const QRegularExpressionMatch match = label.match(whole);
    // A node may be called "path".
    if (!match.hasMatch() || !statesIn(puzzle, match.captured()).empty())
        return readOrder(puzzle, whole);
    std::vector<WrittenTrace> readings = readOrder(puzzle, whole.left(match.capturedStart()));
    QString path = whole.mid(match.capturedEnd());
    const std::optional<double> cost = takeCost(puzzle, path);
    for (WrittenTrace& reading : readings) {
        reading.solution = readStateList(puzzle, path.toStdString());
        reading.cost = cost;
    }
    return readings;
}

std::optional<Path> walkThrough(const Puzzle& puzzle, const std::vector<State>& states) {
    if (states.empty()) return {};
    Path path{states.front()};
    for (std::size_t next = 1; next < states.size(); ++next) {
        const std::vector<Step> steps = puzzle.stepsFrom(path.end());
        const auto step = std::ranges::find(steps, states[next], &Step::state);
        if (step == steps.end()) return {};
        path.steps.push_back(*step);
    }
    return path;
}

} // namespace statewalk
