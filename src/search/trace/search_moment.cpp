#include "search/trace/search_moment.h"

#include "search/trace/narration.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace statewalk {
namespace {

/// About the highest g of the whole search. A sample is close enough for choosing colours, and is
/// quick enough to take for every frame.
double furthestOf(const Trace& trace) {
    constexpr int samples = 500;
    const auto count = static_cast<int>(trace.nodes().size());
    double furthest = 0;
    for (int node = count - 1; node >= 0; node -= 1 + count / samples)
        furthest = std::max(furthest, trace.nodes()[node].g);
    return furthest > 0 ? furthest : 1;
}

/// A node of the solution counts as expanded here, since addSolution() lists those in their order.
void addNode(ReachedStates& reached, const Trace& trace, int node, int cursor, double furthest) {
    const Role role = trace.role(node, cursor);
    const Trace::Entry& entry = trace.nodes()[node];
    if (role == Role::Duplicate || (role == Role::Frontier && cursor >= entry.needless)) return;
    reached.push_back({entry.state, role == Role::Solution ? Role::Expanded : role,
                       static_cast<float>(std::min(1.0, entry.g / furthest))});
}

bool usesG(const Algorithm& algorithm) {
    return algorithm.choice == Choice::LowestG || algorithm.usesF();
}

/// Each state's places in the order of expansion, in the round that the cursor is in.
std::unordered_map<State, std::vector<int>> placesInOrder(const Trace& trace, int cursor) {
    std::unordered_map<State, std::vector<int>> places;
    const int first = trace.roundAt(cursor).first;
    for (int place = trace.visitsBegunBy(cursor); place > 0; --place) {
        const int node = trace.order()[place - 1].node;
        if (node < first) break;
        places[trace.nodes()[node].state].push_back(place);
    }
    return places;
}

/// The places come newest first. Of three or more, there is room for the newest only.
std::string writePlaces(const std::vector<int>& places) {
    if (places.empty()) return {};
    std::string newest = std::to_string(places[0]);
    if (places.size() == 1) return newest;
    return (places.size() == 2 ? std::to_string(places[1]) + ',' : "..") + newest;
}

/// Whether the search ends at this node, which it takes as a goal and does not expand.
bool endsAt(const Trace& trace, int node, int cursor) {
    if (trace.order().empty() || !trace.outcome().solved()) return false;
    const Trace::Visit& last = trace.order().back();
    return last.node == node && cursor >= last.begins &&
           trace.puzzle()->isGoal(trace.nodes()[node].state) &&
           trace.at(last.begins - 1).expanded == trace.at(trace.length()).expanded;
}

/// A search may have several nodes for one state. This chooses the one that a map shows.
std::unordered_map<State, int> nodesToShow(const Trace& trace, int cursor) {
    const int inHand = nodeInHand(trace, cursor);
    const Algorithm& algorithm = trace.algorithm();
    const auto claimOf = [&](int node) {
        const Trace::Entry& entry = trace.nodes()[node];
        const Role role = trace.role(node, cursor);
        return std::tuple(role == Role::Solution, node == inHand, role != Role::CutOff,
                          usesG(algorithm) ? -entry.g : 0, role == Role::Expanded ? entry.left : 0,
                          algorithm.choice == Choice::Deepest ? node : -node);
    };
    std::unordered_map<State, int> shown;
    for (int node = trace.roundAt(cursor).first, end = trace.nodesBornBy(cursor); node < end;
         ++node) {
        if (trace.role(node, cursor) == Role::Duplicate) continue;
        int& best = shown.try_emplace(trace.nodes()[node].state, node).first->second;
        if (claimOf(node) > claimOf(best)) best = node;
    }
    return shown;
}

} // namespace

std::shared_ptr<const ReachedStates> reachedAt(const Trace& trace, int cursor) {
    auto reached = std::make_shared<ReachedStates>();
    const double furthest = furthestOf(trace);
    for (int node = trace.roundAt(cursor).first, end = trace.nodesBornBy(cursor); node < end;
         ++node)
        addNode(*reached, trace, node, cursor, furthest);
    return reached;
}

void addSolution(ReachedStates& reached, const Path& path) {
    for (int moves = 0; moves <= path.length(); ++moves)
        reached.push_back({path.stateAfter(moves), Role::Solution});
}

ReachedStates changesBetween(const Trace& trace, int earlier, int cursor) {
    ReachedStates changes;
    const double furthest = furthestOf(trace);
    for (int at = earlier + 1; at <= cursor; ++at)
        addNode(changes, trace, trace.at(at).node, cursor, furthest);
    // A search from both ends finds the goal's half first.
    for (int at = cursor; at > 0 && trace.at(at).event == Event::Found; --at)
        addSolution(changes, trace.pathOf(trace.at(at).node));
    return changes;
}

std::vector<Finding> findingsAt(const Trace& trace, int cursor) {
    auto places = placesInOrder(trace, cursor);
    std::vector<Finding> findings;
    for (const auto& [state, node] : nodesToShow(trace, cursor)) {
        const Trace::Entry& entry = trace.nodes()[node];
        Finding& finding = findings.emplace_back(Finding{
            .state = state, .backward = entry.backward, .order = writePlaces(places[state])});
        if (usesG(trace.algorithm())) finding.g = trace.write(entry.g);
        if (trace.algorithm().usesF()) finding.f = trace.write(trace.f(node));
        finding.weighted = trace.weight() != 1;
        finding.solved = endsAt(trace, node, cursor);
        if (entry.parent != Trace::none) finding.parent = trace.nodes()[entry.parent].state;
    }
    return findings;
}

FindingWidths findingWidthsOf(const Trace& trace) {
    std::set<double> gs;
    std::set<double> fs;
    for (int node = 0; node < std::ssize(trace.nodes()); ++node) {
        if (usesG(trace.algorithm())) gs.insert(trace.nodes()[node].g);
        if (trace.algorithm().usesF()) fs.insert(trace.f(node));
    }
    const auto widest = [&](const std::set<double>& figures) {
        std::size_t letters = 0;
        for (const double figure : figures)
            letters = std::max(letters, trace.write(figure).size());
        return static_cast<int>(letters);
    };
    std::unordered_map<State, int> latestRound;
    const bool repeats = std::ranges::any_of(trace.order(), [&](const Trace::Visit& visit) {
        const int round = trace.roundAt(visit.begins).first;
        const auto [entry, isNew] = latestRound.try_emplace(trace.nodes()[visit.node].state, round);
        return !isNew && std::exchange(entry->second, round) == round;
    });
    const auto digits = static_cast<int>(std::to_string(trace.order().size()).size());
    return {repeats ? 2 * digits + 1 : digits, widest(gs), widest(fs)};
}

Moment momentAt(const Trace& trace, int cursor) {
    const int node = nodeInHand(trace, cursor);
    Moment moment =
        Moment::still(node == Trace::none ? trace.puzzle()->start() : trace.nodes()[node].state);
    moment.heuristic = trace.algorithm().usesHeuristic ? trace.heuristic().name : "";
    const auto stage = trace.puzzle()->stage();
    if (stage->showsFindings()) {
        moment.findings = findingsAt(trace, cursor);
        moment.findingWidths = findingWidthsOf(trace);
    }
    if (stage->showsEveryState()) {
        moment.flood = reachedAt(trace, cursor);
        moment.ripples = changesBetween(trace, cursor, cursor);
    }
    return moment;
}

} // namespace statewalk
