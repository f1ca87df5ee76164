#include "search/trace/tree_layout.h"

#include <numeric>

namespace statewalk {
namespace {

/// A node's children are born together, so they are neighbours in the trace.
struct Brood {
    int first = 0;
    int count = 0;
    double span = 0; ///< from the first child to the last
};

/// A node that is being placed, while its children are.
struct Visit {
    int node;
    double leftmost;
    int childrenPlaced = 0;
};

} // namespace

int TreeLayout::horizonFor(const Trace& trace, int cursor) {
    const Trace::Round& round = trace.roundAt(cursor);
    const int grown = trace.nodesBornBy(cursor) - round.first;
    int room = 12;
    while (room < grown)
        room *= 3;
    return std::min(round.first + room, round.end);
}

TreeLayout::TreeLayout(const Trace& trace, int first, int end, double skippedWidth)
    : first_(first), end_(end), skippedWidth_(skippedWidth), xs_(end - first),
      placed_(end - first) {
    for (int node = first; node < end; ++node) {
        const std::size_t next = trace.nodes()[node].depth + 1;
        if (next >= rowStarts_.size()) rowStarts_.resize(next + 1);
        ++rowStarts_[next];
    }
    std::partial_sum(rowStarts_.begin(), rowStarts_.end(), rowStarts_.begin());
    placeAll(trace);
}

/// Each node takes the first free place in its row, and asks its children to start far enough
/// right for it to stand over their middle. So nothing placed ever has to be moved.
void TreeLayout::placeAll(const Trace& trace) {
    std::vector<Brood> broods(end_ - first_);
    std::vector<int> roots;
    const auto gapBetween = [&](int one, int other) {
        return (widthOf(trace.nodes()[one]) + widthOf(trace.nodes()[other])) / 2;
    };
    for (int node = end_ - 1; node >= first_; --node) {
        const int parent = trace.nodes()[node].parent;
        if (parent == Trace::none) {
            roots.insert(roots.begin(), node);
            continue;
        }
        Brood& brood = broods[parent - first_];
        if (brood.count > 0) brood.span += gapBetween(node, brood.first);
        brood.first = node;
        ++brood.count;
    }

    std::vector<int> filled(rowStarts_.begin(), rowStarts_.end() - 1);
    std::vector<Visit> path; // a tree can be far deeper than the call stack
    const auto enter = [&](int node, double leftmost) {
        const auto depth = path.size();
        if (filled[depth] > rowStarts_[depth]) {
            const Placed& neighbour = placed_[filled[depth] - 1];
            leftmost = std::max(leftmost, neighbour.x + gapBetween(neighbour.node, node));
        }
        path.push_back({node, leftmost});
    };
    for (const int root : roots) {
        enter(root, root == roots.front() ? 0 : std::ranges::max(xs_) + 3);
        while (!path.empty()) {
            Visit& visit = path.back();
            const auto [firstChild, children, span] = broods[visit.node - first_];
            if (visit.childrenPlaced < children) {
                const int index = visit.childrenPlaced++;
                enter(firstChild + index, visit.leftmost - span / 2);
                continue;
            }
            const double place =
                children == 0 ? visit.leftmost : (x(firstChild) + x(firstChild + children - 1)) / 2;
            xs_[visit.node - first_] = place;
            placed_[filled[path.size() - 1]++] = {place, visit.node};
            path.pop_back();
        }
    }
}

TreeLayouts::TreeLayouts(const Trace& trace, double skippedWidth) {
    for (int cursor = 0; cursor <= trace.length(); ++cursor) {
        const int first = trace.roundAt(cursor).first;
        const int end = TreeLayout::horizonFor(trace, cursor);
        byFirstAndEnd_.try_emplace({first, end}, trace, first, end, skippedWidth);
    }
}

const TreeLayout& TreeLayouts::at(const Trace& trace, int cursor) const {
    return byFirstAndEnd_.at({trace.roundAt(cursor).first, TreeLayout::horizonFor(trace, cursor)});
}

} // namespace statewalk
