#include "gui/statespace/overlay.h"

namespace statewalk::gui {
namespace {

std::vector<int> nodesAlong(const Atlas& atlas, const Path& path, int moves) {
    std::vector<int> nodes;
    for (int i = 0; i <= moves; ++i)
        if (const auto node = atlas.find(path.stateAfter(i))) nodes.push_back(*node);
    return nodes;
}

/// Of several shortest ways, the one that stays with the pupil for longest.
std::vector<int> shortestBeside(const Atlas& atlas, const std::vector<int>& route) {
    const StateGraph& graph = *atlas.graph;
    auto parting = route.begin();
    if (atlas.puzzle->costsAreEqual())
        while (parting + 1 != route.end() && graph.movesToGoal(parting[1]) &&
               graph.movesToGoal(parting[1]) < graph.movesToGoal(parting[0]))
            ++parting;
    std::vector<int> way = graph.wayToGoal(*parting);
    way.insert(way.begin(), route.begin(), parting);
    return way;
}

/// Of the roles that one state has in a tree, the highest is shown.
int importance(Role role) {
    switch (role) {
    case Role::Solution: return 4;
    case Role::Frontier: return 3;
    case Role::Expanded: return 2;
    case Role::CutOff: return 1;
    default: return 0;
    }
}

} // namespace

Overlay Overlay::ofGame(const Atlas& atlas, const Path& path, int position) {
    Overlay overlay{.focus = path.stateAfter(position)};
    if (position > 0) overlay.cameFrom = path.stateAfter(position - 1);
    if (atlas.drawn()) overlay.route = nodesAlong(atlas, path, position);
    if (!overlay.route.empty()) overlay.shortest = shortestBeside(atlas, overlay.route);
    return overlay;
}

SearchProjection::SearchProjection(AtlasPtr atlas, std::shared_ptr<const Trace> trace)
    : atlas_(std::move(atlas)), trace_(std::move(trace)) {
    for (const Trace::Entry& entry : trace_->nodes())
        nodeOf_.push_back(atlas_->find(entry.state));
}

Overlay SearchProjection::at(int cursor) const {
    Overlay overlay{.focus = atlas_->puzzle->start(), .searching = true};
    if (atlas_->graph) overlay.roles.resize(atlas_->graph->size(), Role::Unborn);
    int latest = 0;
    const int born = trace_->nodesBornBy(cursor);
    for (int i = trace_->roundAt(cursor).first; i < born; ++i) {
        const Role role = trace_->role(i, cursor);
        if (const auto node = nodeOf_[i];
            node && importance(role) > importance(overlay.role(*node)))
            overlay.roles[*node] = role;
        const Trace::Entry& entry = trace_->nodes()[i];
        if (role == Role::Expanded && entry.left > latest) {
            latest = entry.left;
            overlay.focus = entry.state;
        }
    }
    if (const Outcome& end = trace_->outcome();
        cursor == trace_->length() && end.solved() && !trace_->capped()) {
        overlay.focus = end.path.end();
        if (atlas_->drawn()) overlay.shortest = nodesAlong(*atlas_, end.path, end.path.length());
    }
    return overlay;
}

} // namespace statewalk::gui
