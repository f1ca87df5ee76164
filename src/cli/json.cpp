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
    if (status == Status::Solved) return "solved";
    return status == Status::Unreachable ? "unreachable" : "limit";
}

void addEnds(Json& object, const Puzzle& puzzle) {
    object["start"] = puzzle.writeState(puzzle.start());
    object["goal"] = puzzle.writeState(puzzle.goal());
}

/// A message may quote an argument that is not valid UTF-8.
std::string oneLine(const Json& object) {
    return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

std::string outcomeAsJson(const Puzzle& puzzle, const Outcome& outcome) {
    Json object;
    object["status"] = nameOf(outcome.status);
    addEnds(object, puzzle);
    if (outcome.solved()) {
        Json& moves = object["moves"] = Json::array();
        for (const Step& step : outcome.path.steps)
            moves.push_back(puzzle.writeMove(step.move));
        object["length"] = outcome.path.length();
        object["cost"] = number(outcome.path.cost());
    }
    object["optimal"] = outcome.optimal;
    if (!outcome.optimal && outcome.status != Status::Unreachable)
        object["lower_bound"] = number(outcome.lowerBound);
    if (!outcome.reason.empty()) object["reason"] = outcome.reason;
    object["algorithm"] = outcome.algorithm;
    object["heuristic"] = outcome.heuristic.empty() ? Json() : Json(outcome.heuristic);
    object["expanded"] = outcome.counters.expanded;
    object["generated"] = outcome.counters.generated;
    object["seconds"] = std::round(outcome.seconds * 1e6) / 1e6;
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
    return oneLine(object);
}

std::string badLineAsJson(int line, const std::string& message) {
    return oneLine({{"status", "error"}, {"line", line}, {"message", message}});
}

} // namespace statewalk::cli
