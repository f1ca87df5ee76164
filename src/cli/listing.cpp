#include "cli/listing.h"

#include "search/core/probe.h"
#include "text/message.h"

#include <cmath>
#include <ostream>

namespace statewalk::cli {
namespace {
constexpr std::uint64_t mostStates = 5'000'000;
}

Options listingOptions() {
    return {{"max-nodes", "N",
             say("list a space of up to this many states (default %1)", writeCount(mostStates))}};
}

void expectFewEnoughToList(const Puzzle& puzzle, const Arguments& arguments) {
    const auto limit = static_cast<double>(arguments.count("max-nodes").value_or(mostStates));
    if (puzzle.stateCount() <= limit) return;
    if (std::isinf(puzzle.stateCount()))
        throw SearchAborted{say("This puzzle has too many states to count, and may have no end. So "
                                "they are not listed.")};
    // Beyond this, a double's last digits are not the count's.
    constexpr double largestExact = 1e15;
    const std::string count = puzzle.stateCount() > largestExact
                                  ? say("over %1", writeCount(largestExact))
                                  : say("about %1", writeCount(puzzle.stateCount()));
    throw SearchAborted{say("This puzzle has %1 states, and the limit for a list is %2. To raise "
                            "it, use --max-nodes.",
                            count, writeCount(limit))};
}

bool refusesToList(const Puzzle& puzzle, const Arguments& arguments, const Streams& streams) {
    try {
        expectFewEnoughToList(puzzle, arguments);
        return false;
    } catch (const SearchAborted& refusal) {
        streams.err << refusal.reason << '\n';
        return true;
    }
}

Exit listEveryState(const Puzzle& puzzle, const Arguments& arguments, const Streams& streams,
                    const std::function<void(State)>& print) {
    if (refusesToList(puzzle, arguments, streams)) return Exit::Limit;
    puzzle.forEachState([&](State state) {
        print(state);
        return streams.out.good();
    });
    return Exit::Done;
}

} // namespace statewalk::cli
