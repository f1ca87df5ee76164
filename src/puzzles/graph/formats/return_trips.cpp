#include "puzzles/graph/formats/return_trips.h"

#include "text/message.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

std::int64_t numberForEnds(int from, int to) {
    return std::int64_t{from} * mostNodes + to;
}

} // namespace

void ReturnTrips::add(Edge edge, bool assumed, std::vector<Edge>& edges) {
    if (!edge.oneWay && edge.from != edge.to) {
        const auto outward = waiting_.find({numberForEnds(edge.to, edge.from), edge.cost});
        if (outward != waiting_.end()) {
            waiting_.erase(outward);
            ++merged_;
            return;
        }
        waiting_.insert({{numberForEnds(edge.from, edge.to), edge.cost},
                         {static_cast<int>(edges.size()), assumed}});
    }
    edges.push_back(edge);
}

std::vector<std::string> ReturnTrips::finish(Drawing& drawing) {
    std::vector<std::int64_t> assumed; // in ascending order
    for (const auto& [key, outward] : waiting_)
        if (outward.assumed) assumed.push_back(key.ends);

    int listedOnce = 0;
    const Edge* uneven = nullptr;
    for (const auto& [key, outward] : waiting_) {
        if (!outward.assumed) continue;
        Edge& edge = drawing.edges[outward.edge];
        edge.oneWay = std::ranges::binary_search(assumed, numberForEnds(edge.to, edge.from));
        if (!edge.oneWay) ++listedOnce;
        if (edge.oneWay && !uneven) uneven = &edge;
    }
    waiting_.clear();

    std::vector<std::string> notes;
    if (merged_ == 1) notes.push_back(say("1 road is listed both ways, and counts as one edge."));
    if (merged_ > 1)
        notes.push_back(say("%1 roads are listed both ways, and each counts as one edge.",
                            writeCount(merged_)));
    if (uneven)
        notes.push_back(say("Where the two ways differ in cost, as between %1 and %2, each is a "
                            "one-way edge.",
                            drawing.nodes[uneven->from].name, drawing.nodes[uneven->to].name));
    if (!notes.empty() && listedOnce > 0)
        notes.push_back(say("An edge that is listed only once was taken as two-way. If it is "
                            "one-way, give --directed."));
    return notes;
}

} // namespace statewalk::graph
