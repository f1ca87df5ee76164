#include "analysis/written_run.h"

#include "search/trace/table_words.h"
#include "text/message.h"

namespace statewalk {

std::optional<WrittenRun> writeRun(const Puzzle& puzzle, const ComparedRun& run) {
    constexpr std::uint64_t mostGenerated = 5000; // so that repeating it takes no time
    const Outcome& outcome = run.outcome;
    const std::uint64_t generated = outcome.counters.generated;
    if (outcome.counters.expanded > WrittenRun::mostSteps || generated > mostGenerated) return {};
    // With this budget, a run that met a limit stops in the same place again.
    const Trace trace(puzzle.shared_from_this(), run.entrant.options({.nodes = generated}));
    const int steps = static_cast<int>(trace.order().size());
    if (steps > WrittenRun::mostSteps) return {};

    WrittenRun written{
        .orderInWords = steps == 0 ? say("no node was taken") : writeOrder(trace, steps, steps),
        .pathInWords = outcome.solved() ? say("%1, with a cost of %2",
                                              writePath(puzzle, outcome.path, steps + 2),
                                              trace.write(outcome.path.cost()))
                                        : say("none was found")};
    for (const Trace::Visit& visit : trace.order())
        written.order.push_back(trace.nodes()[visit.node].state);
    return written;
}

std::vector<std::string> linesOn(const std::optional<WrittenRun>& written) {
    if (!written) return {say("This search is too long to write down here.")};
    return {say("Order: %1", written->orderInWords), say("Path: %1", written->pathInWords)};
}

} // namespace statewalk
