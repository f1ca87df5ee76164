#include "puzzles/graph/view/marks.h"

namespace statewalk::graph {
namespace {

void noteRoute(Marks& marks, const Path& route, int movesWalked) {
    for (int i = route.length() - 1; i >= 0; --i)
        marks.arcs[{nodeOf(route.stateAfter(i)), nodeOf(route.steps[i].state)}] =
            i < movesWalked ? Role::Solution : Role::Frontier;
}

void noteFlood(Marks& marks, const ReachedStates& flood) {
    std::optional<int> last;
    for (const auto& [state, role, distance] : flood) {
        const int node = nodeOf(state);
        marks.roles[node] = role;
        if (role != Role::Solution) {
            marks.distances[node] = distance;
            continue;
        }
        if (last) marks.arcs[{*last, node}] = Role::Solution;
        last = node;
    }
}

} // namespace

Marks::Marks(const Moment& moment, const Network& network) {
    if (moment.route) noteRoute(*this, *moment.route, moment.movesWalked);
    for (const Finding& finding : moment.findings)
        findings[nodeOf(finding.state)] = &finding;
    if (!moment.flood) return;
    roles.resize(network.size());
    distances.resize(network.size());
    noteFlood(*this, *moment.flood);
    noteFlood(*this, moment.ripples);
}

} // namespace statewalk::graph
