#pragma once

#include "gui/statespace/space_layout.h"
#include "search/trace/trace.h"

namespace statewalk::gui {

/// What is drawn on top of a space: the game's routes, or how far a search has come.
struct Overlay {
    State focus; ///< where the pupil stands, or what the search expanded last
    std::optional<State> cameFrom;
    std::vector<int> route;    ///< the pupil's, as nodes of the graph
    std::vector<int> shortest; ///< from the start; or the search's solution
    std::vector<Role> roles;   ///< for each node, while a search is watched
    bool searching = false;

    static Overlay ofGame(const SpaceLayout& spaceLayout, const Path& path, int position);

    [[nodiscard]] Role role(int node) const { return roles.empty() ? Role::Unborn : roles[node]; }
};

/// Lays a search's tree, which may meet a state many times, on the graph, which has it once.
class SearchProjection {
public:
    SearchProjection(SpaceLayoutPtr spaceLayout, std::shared_ptr<const Trace> trace);

    [[nodiscard]] Overlay at(int cursor) const;

private:
    SpaceLayoutPtr spaceLayout_;
    std::shared_ptr<const Trace> trace_;
    std::vector<std::optional<int>> nodeOf_; ///< for each of the trace's
};

} // namespace statewalk::gui
