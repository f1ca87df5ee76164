#include "gui/statespace/overlay.h"

namespace statewalk::gui {
namespace {

std::vector<int> nodesAlong(const SpaceLayout& spaceLayout, const Path& path, int moves) {
    std::vector<int> nodes;
    for (int i = 0; i <= moves; ++i)
        if (const auto node = spaceLayout.find(path.stateAfter(i))) nodes.push_back(*node);
    return nodes;
}

/// Of several best routes from the start, the one that stays with the pupil for longest.
std::vector<int> bestBeside(const SpaceLayout& spaceLayout, const std::vector<int>& route) {
    const StateGraph& graph = *spaceLayout.graph;
    auto parting = route.begin();
    if (spaceLayout.puzzle->costsAreEqual())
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

Overlay Overlay::ofGame(const SpaceLayout& spaceLayout, const Path& path, int position,
                        bool hints) {
    Overlay overlay{.focus = path.stateAfter(position), .hints = hints};
    if (position > 0) overlay.cameFrom = path.stateAfter(position - 1);
    if (spaceLayout.drawn()) overlay.route = nodesAlong(spaceLayout, path, position);
    if (!hints || overlay.route.empty()) return overlay;
    // At the goal there is no way left to show, so the whole route is compared with a best one.
    overlay.best = spaceLayout.puzzle->isGoal(overlay.focus)
                       ? bestBeside(spaceLayout, overlay.route)
                       : spaceLayout.graph->wayToGoal(overlay.route.back());
    return overlay;
}

SearchProjection::SearchProjection(SpaceLayoutPtr spaceLayout, std::shared_ptr<const Trace> trace)
    : spaceLayout_(std::move(spaceLayout)), trace_(std::move(trace)) {
    for (const Trace::Entry& entry : trace_->nodes())
        nodeOf_.push_back(spaceLayout_->find(entry.state));
}

Overlay SearchProjection::at(int cursor) const {
    Overlay overlay{.focus = spaceLayout_->puzzle->start(), .searching = true};
    if (spaceLayout_->graph) overlay.roles.resize(spaceLayout_->graph->size(), Role::Unborn);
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
        if (spaceLayout_->drawn())
            overlay.best = nodesAlong(*spaceLayout_, end.path, end.path.length());
    }
    return overlay;
}

} // namespace statewalk::gui
