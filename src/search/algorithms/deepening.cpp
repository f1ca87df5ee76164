// Depth-first search within a bound, once or with a growing bound. It remembers only its path.

#include "search/algorithms/all.h"
#include "text/message.h"

#include <ranges>
#include <span>

namespace statewalk {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

enum class Bound { OnDepth, OnF };

/// One depth-first search within a bound. It keeps its own stack, because paths can be far deeper
/// than the call stack allows.
class Round {
public:
    Round(const Search& search, Bound kind, double bound)
        : search_(search), kind_(kind), bound_(bound) {
        if (search.rules.tieBreak == TieBreak::Alphabetical) names_.emplace(search.puzzle);
    }

    Answer run() {
        Probe& probe = search_.probe;
        probe.note(Event::Restart, {.rank = {bound_}});
        push(search_.root(), Event::Start);
        while (!stack_.empty()) {
            probe.measure(stack_.size(), (stack_.size() + path_.size()) * sizeof(Node));
            path_.resize(static_cast<std::size_t>(-stack_.back().rank.first));
            const Node& node = path_.emplace_back(stack_.back());
            stack_.pop_back();
            probe.note(Event::Take, node);
            if (search_.isGoal(node)) return movesAlongPath();
            if (kind_ == Bound::OnDepth && path_.size() > bound_) {
                nextBound_ = bound_ + 1;
                probe.note(Event::Drop, node);
            } else {
                expand(node);
            }
        }
        return {};
    }

    /// The bound for the next round, or `unbounded` if this round cut off no node.
    [[nodiscard]] double nextBound() const { return nextBound_; }

private:
    void expand(const Node& node) {
        search_.expand(node, steps_);
        const std::size_t older = stack_.size();
        for (const Step& step : steps_) {
            Node child = Search::child(node, step);
            if (!search_.rules.treeSearch && isOnPath(child.state)) {
                search_.probe.note(Event::Skip, child);
                continue;
            }
            child.h = search_.estimate(child.state);
            if (kind_ == Bound::OnF && cheaper(bound_, child.g + child.h)) {
                nextBound_ = std::min(nextBound_, child.g + child.h);
                search_.probe.note(Event::CutOff, child);
            } else {
                push(child, Event::Add);
            }
        }
        putFirstOnTop(std::span(stack_).subspan(older));
    }

    [[nodiscard]] bool isOnPath(State state) const {
        return std::ranges::find(path_.rbegin(), path_.rend(), state, &Node::state) != path_.rend();
    }

    /// Siblings are equally deep, so the rule for ties says which of them leaves the stack first.
    void putFirstOnTop(std::span<Node> siblings) const {
        if (search_.rules.tieBreak == TieBreak::ByName) {
            const NameOrder names(search_.puzzle); // a lasting one would remember every state
            std::ranges::stable_sort(
                siblings, {}, [&](const Node& node) { return names.keyOfState(node.state); });
        }
        if (names_)
            std::ranges::stable_sort(siblings, std::bind_front(&NameOrder::isBefore, &*names_),
                                     &Node::move);
        if (search_.rules.tieBreak != TieBreak::LastIn) std::ranges::reverse(siblings);
    }

    void push(Node node, Event event) {
        node.id = nextId_++;
        node.rank = {-static_cast<double>(path_.size())};
        search_.probe.note(event, stack_.emplace_back(node));
    }

    [[nodiscard]] std::vector<Move> movesAlongPath() const {
        std::vector<Move> moves;
        for (const Node& node : path_ | std::views::drop(1))
            moves.push_back(node.move);
        return moves;
    }

    const Search& search_;
    Bound kind_;
    double bound_;
    double nextBound_ = unbounded;
    std::optional<NameOrder> names_; ///< set if ties are broken alphabetically
    std::vector<Node> stack_;
    std::vector<Node> path_;
    std::vector<Step> steps_;
    NodeId nextId_ = 0;
};

Answer limitDepth(const Search& search) {
    Round round(search, Bound::OnDepth, search.rules.depthLimit);
    Answer answer = round.run();
    if (!answer && round.nextBound() != unbounded)
        throw SearchAborted{
            say("There is no solution within the depth limit of %1.", search.rules.depthLimit)};
    return answer;
}

template <Bound Kind>
Answer deepen(const Search& search) {
    for (double bound = search.root().h + search.rules.firstLimit; bound != unbounded;) {
        search.probe.prove(bound);
        Round round(search, Kind, bound);
        if (Answer answer = round.run()) return answer;
        bound = round.nextBound();
    }
    return {};
}

Algorithm variant(Algorithm algorithm, std::string rounds, Bound kind) {
    algorithm.choice = Choice::Deepest;
    algorithm.switches.insert(algorithm.switches.end(),
                              {Switch::Order, Switch::TieBreak, Switch::TreeSearch});
    algorithm.revisit = Revisit::OffOwnPath;
    algorithm.duplicates = say("Skip a successor only if it is already on the current path.");
    auto& code = algorithm.pseudoCode;
    code = {{0, std::move(rounds), {Event::Restart}},
            {0, say("put the start on the frontier"), {Event::Start}},
            {0, say("while the frontier is not empty:")},
            {1, say("take the deepest node"), {Event::Take}},
            {1, say("if it is the goal: stop"), {Event::Test, Event::Found}}};
    if (kind == Bound::OnDepth)
        code.push_back({1, say("if it is at the limit: drop it"), {Event::Drop}});
    code.push_back({1, say("for each of its successors:"), {Event::Expand}});
    code.push_back({2, say("if on the path: skip it"), {Event::Skip}});
    if (kind == Bound::OnF)
        code.push_back({2, say("if g + h > limit: cut it off"), {Event::CutOff}});
    code.push_back({2, say("else add it to the frontier"), {Event::Add}});
    if (!algorithm.takes(Switch::DepthLimit)) // the first line is a loop round the rest
        for (CodeLine& line : code | std::views::drop(1))
            ++line.indent;
    return algorithm;
}

} // namespace

Algorithm depthLimited() {
    return variant({.name = "dls",
                    .title = say("Depth-limited"),
                    .switches = {Switch::DepthLimit},
                    .run = limitDepth},
                   say("choose a depth limit"), Bound::OnDepth);
}

Algorithm iterativeDeepening() {
    return variant({.name = "ids",
                    .title = say("Iterative deepening"),
                    .guarantee = Guarantee::IfCostsAreEqual,
                    .switches = {Switch::FirstLimit},
                    .run = deepen<Bound::OnDepth>},
                   say("for a limit of 0, 1, 2 and so on:"), Bound::OnDepth);
}

Algorithm idaStar() {
    return variant({.name = "idastar",
                    .title = say("IDA*"),
                    .usesHeuristic = true,
                    .guarantee = Guarantee::IfAdmissible,
                    .run = deepen<Bound::OnF>},
                   say("for a limit of h, then the least f cut off:"), Bound::OnF);
}

} // namespace statewalk
