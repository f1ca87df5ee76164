#include "analysis/recorded_run.h"

#include "model/stage.h"

namespace statewalk {
namespace {

struct ExploredStates final : Observer {
    std::vector<State> states;

    void notice(Event event, const Node& node) override {
        if (event == Event::Expand) states.push_back(node.state);
    }
};

} // namespace

int RecordedRun::cursorAfter(int states) const {
    if (states >= work()) return trace->length();
    if (states == 0) return 0;
    int before = 0;
    for (int after = trace->length(); after - before > 1;) {
        const int middle = (before + after) / 2;
        (trace->at(middle).expanded < states ? before : after) = middle;
    }
    return trace->wholeExpansionFrom(before, 1);
}

RecordedRun recordRun(const PuzzlePtr& puzzle, const SearchConfig& config, const Budget& budget) {
    SolveOptions options = config.options(budget);
    if (puzzle->stage()->showsEveryState()) {
        const auto trace = std::make_shared<const Trace>(puzzle, options);
        return {.run = {config, trace->outcome()}, .trace = trace};
    }
    ExploredStates explored;
    options.observer = &explored;
    const Outcome outcome = solve(*puzzle, options);
    return {.run = {config, outcome}, .explored = std::move(explored.states)};
}

} // namespace statewalk
