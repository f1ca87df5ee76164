#include "cli/json.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace statewalk::cli {
namespace {

using Json = nlohmann::ordered_json;

/// 8, not 8.0.
Json number(double value) {
    constexpr double largestExact = 9e15;
    if (value != std::floor(value) || std::abs(value) > largestExact) return value;
    return static_cast<std::int64_t>(value);
}

const char* nameOf(Status status) {
    if (status == Status::Solved || status == Status::Explored) return "solved";
    return status == Status::Unreachable ? "unreachable" : "limit";
}

Json goalOf(const Puzzle& puzzle) {
    return puzzle.hasOneGoal() ? Json(puzzle.writeState(puzzle.goal())) : Json();
}

/// A map or a user's rules may have several goals, and then "goal" is the one that was reached.
bool reportsGoalReached(const Puzzle& puzzle) {
    return puzzle.statesHaveNames() || !puzzle.ruleAsCode().empty();
}

void addEnds(Json& object, const Puzzle& puzzle) {
    object["start"] = puzzle.writeState(puzzle.start());
    object["goal"] = goalOf(puzzle);
    if (!puzzle.hasOneGoal())
        for (const State goal : puzzle.goalStates())
            object["goals"].push_back(puzzle.writeState(goal));
}

/// A message may quote an argument that is not valid UTF-8.
std::string oneLine(const Json& object) {
    return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const char* nameOf(Event event) {
    switch (event) {
    case Event::Restart: return "restart";
    case Event::Start: return "start";
    case Event::Take: return "take";
    case Event::Test: return "test";
    case Event::Found: return "found";
    case Event::Expand: return "expand";
    case Event::Add: return "add";
    case Event::Skip: return "skip";
    case Event::CutOff: return "cut-off";
    case Event::Withdraw: return "withdraw";
    case Event::Drop: return "drop";
    case Event::Meet: return "meet";
    case Event::Discard: return "discard";
    }
    return "";
}

/// Both are null for a long search, and the path is null if there is none.
void addOrderAndPath(Json& object, const Puzzle& puzzle, const ComparedRun& run) {
    object["order"] = nullptr;
    object["path"] = nullptr;
    const auto written = writeRun(puzzle, run);
    if (!written) return;
    object["order"] = Json::array();
    for (const State state : written->order)
        object["order"].push_back(puzzle.writeState(state));
    for (int moves = 0; run.outcome.solved() && moves <= run.outcome.path.length(); ++moves)
        object["path"].push_back(puzzle.writeState(run.outcome.path.stateAfter(moves)));
}

Json valueOf(const Cell& cell) {
    if (const auto value = cell.number()) {
        const double grain = std::pow(10, std::clamp(cell.decimals(), 6, 15));
        return number(std::round(*value * grain) / grain);
    }
    if (const auto* yes = std::get_if<bool>(&cell.datum)) return *yes;
    if (const auto* text = std::get_if<std::string>(&cell.datum)) return *text;
    return {};
}

void addOutcome(Json& object, const Puzzle& puzzle, const Outcome& outcome) {
    object["status"] = nameOf(outcome.status);
    addEnds(object, puzzle);
    if (outcome.status == Status::Explored) object["goal"] = nullptr;
    if (outcome.solved()) {
        if (reportsGoalReached(puzzle)) object["goal"] = puzzle.writeState(outcome.path.end());
        Json& moves = object["moves"] = Json::array();
        for (const Step& step : outcome.path.steps)
            moves.push_back(puzzle.writeMove(step.move));
        object["length"] = outcome.path.length();
        object["cost"] = number(outcome.path.cost());
    }
    object["optimal"] = outcome.optimal;
    if (!outcome.optimal && (outcome.solved() || outcome.status == Status::Limit))
        object["lower_bound"] = number(outcome.lowerBound);
    if (!outcome.reason.empty() && outcome.status != Status::Explored)
        object["reason"] = outcome.reason;
    object["algorithm"] = outcome.algorithm;
    object["heuristic"] = outcome.heuristic.empty() ? Json() : Json(outcome.heuristic);
    object["expanded"] = outcome.counters.expanded;
    object["generated"] = outcome.counters.generated;
    object["seconds"] = std::round(outcome.seconds * 1e6) / 1e6;
}

void addDistances(Json& object, const Puzzle& puzzle, const VisitLog& log) {
    Json& list = object["distances"] = Json::array();
    for (const auto& [state, cost, previous] : log.distances(puzzle))
        list.push_back({{"state", puzzle.writeState(state)},
                        {"cost", cost ? number(*cost) : Json()},
                        {"previous", previous ? Json(puzzle.writeState(*previous)) : Json()}});
}

} // namespace

std::string distancesAsJson(const Puzzle& puzzle, const Outcome& outcome, const VisitLog& log) {
    Json object;
    addOutcome(object, puzzle, outcome);
    if (outcome.status == Status::Explored) addDistances(object, puzzle, log);
    return oneLine(object);
}

std::string outcomeAsJson(const Puzzle& puzzle, const Count& count) {
    Json object;
    addOutcome(object, puzzle, count.outcome);
    if (count.solutions) object["solutions"] = *count.solutions;
    return oneLine(object);
}

std::string startAsJson(const Puzzle& puzzle) {
    Json object{{"state", puzzle.writeState(puzzle.start())}, {"goal", goalOf(puzzle)}};
    for (const Heuristic& heuristic : puzzle.heuristics())
        object["h"][heuristic.name] = number(heuristic.estimate(puzzle.start()));
    return oneLine(object);
}

std::string eventAsJson(const Puzzle& puzzle, Event event, const Node& node, double h) {
    Json object;
    object["event"] = nameOf(event);
    if (event == Event::Restart) {
        object["bound"] = number(node.rank.first);
        return oneLine(object);
    }
    object["state"] = puzzle.writeState(node.state);
    object["g"] = number(node.g);
    object["h"] = number(h);
    if (event == Event::Add || event == Event::Skip || event == Event::CutOff)
        object["move"] = puzzle.writeMove(node.move);
    if (node.backward) object["backward"] = true;
    return oneLine(object);
}

std::string traceEndAsJson(const Puzzle& puzzle, const Outcome& outcome,
                           const std::vector<std::string>& rules, const VisitLog* log) {
    Json object;
    object["event"] = "done";
    addOutcome(object, puzzle, outcome);
    if (log) {
        Json& order = object["order"] = Json::array();
        for (const State state : log->order())
            order.push_back(puzzle.writeState(state));
        if (outcome.status == Status::Explored) addDistances(object, puzzle, *log);
    }
    object["rules"] = rules;
    return oneLine(object);
}

std::string tableAsJson(const Puzzle& puzzle, const Table& table,
                        const std::vector<std::string>& rules,
                        const std::vector<ComparedRun>& runs) {
    Json object;
    addEnds(object, puzzle);
    Json& rows = object["rows"] = Json::array();
    for (const auto& cells : table.rows) {
        Json& row = rows.emplace_back();
        for (std::size_t i = 0; i < cells.size(); ++i)
            row[table.columns[i].key] = valueOf(cells[i]);
    }
    for (std::size_t i = 0; i < runs.size(); ++i)
        addOrderAndPath(rows[i], puzzle, runs[i]);
    object["notes"] = table.notes;
    object["rules"] = rules;
    return oneLine(object);
}

std::string judgementAsJson(const Puzzle& puzzle, const Judgement& judgement) {
    Json object;
    object["legal"] = judgement.legal();
    object["solves"] = judgement.solves;
    object["length"] = judgement.length;
    object["shortest"] = judgement.shortest ? Json(*judgement.shortest) : Json();
    if (judgement.firstIllegal) object["first_illegal"] = *judgement.firstIllegal;
    object["solves_other_way"] = judgement.solvesTheOtherWay;
    object["reason"] = judgement.reason;
    addEnds(object, puzzle);
    if (judgement.solves && reportsGoalReached(puzzle))
        object["goal"] = puzzle.writeState(judgement.path.end());
    return oneLine(object);
}

std::string worksheetAsJson(const Worksheet& sheet) {
    const Puzzle& puzzle = *sheet.order.puzzle;
    Json starts = Json::array();
    Json details = Json::array();
    for (int variant = 1; const std::vector<Exercise>& exercises : sheet.variants) {
        for (int place = 1; const Exercise& exercise : exercises) {
            starts.push_back(puzzle.writeState(exercise.puzzle->start()));
            details.push_back({{"variant", variant},
                               {"number", place++},
                               {"kind", nameOf(exercise.task)},
                               {"start", starts.back()},
                               {"answer", exercise.answer}});
            if (exercise.task != Task::Expansions) continue;
            details.back()["algorithm"] = exercise.search.algorithm;
            Json& order = details.back()["order"] = Json::array();
            for (const State state : exercise.order)
                order.push_back(puzzle.writeState(state));
        }
        ++variant;
    }
    return oneLine(
        {{"starts", starts},
         {"goal", goalOf(puzzle)},
         {"depth", sheet.order.starts == Starts::Drawn ? Json(sheet.order.depth) : Json()},
         {"seed", sheet.order.seed},
         {"exercises", details}});
}

std::string badLineAsJson(int line, const std::string& message) {
    return oneLine({{"status", "error"}, {"line", line}, {"message", message}});
}

} // namespace statewalk::cli
