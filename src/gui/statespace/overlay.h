#pragma once

#include "gui/statespace/space_layout.h"
#include "model/stage.h"
#include "search/trace/trace.h"

namespace statewalk::gui {

/// What is drawn on top of a state space: the play session's routes, or a search's progress.
struct Overlay {
    State focus; ///< the pupil's current state, or the state that the search expanded last
    std::optional<State> cameFrom;
    std::vector<int> route;  ///< the pupil's route, as nodes of the graph
    std::vector<int> best;   ///< a best route to the goal, or the search's solution
    std::vector<Role> roles; ///< each node's role, while a search is shown
    bool searching = false;
    bool hints = true; ///< the teacher lets the picture tell how far the goal is, and which way
    /// The search, as the puzzle's own map shows it. It is set only where that map is drawn.
    std::optional<Moment> onMap;

    static Overlay ofGame(const SpaceLayout& spaceLayout, const Path& path, int position,
                          bool hints);

    [[nodiscard]] Role role(int node) const { return roles.empty() ? Role::Unborn : roles[node]; }
};

/// Maps a search tree onto the state graph. The tree may hold a state many times, but the graph
/// holds it once.
class SearchProjection {
public:
    SearchProjection(SpaceLayoutPtr spaceLayout, std::shared_ptr<const Trace> trace);

    [[nodiscard]] Overlay at(int cursor) const;

private:
    SpaceLayoutPtr spaceLayout_;
    std::shared_ptr<const Trace> trace_;
    std::vector<std::optional<int>> nodeOf_; ///< the graph's node for each node of the trace
};

} // namespace statewalk::gui
