#include "puzzles/graph/formats/ends.h"

#include "text/decode.h"
#include "text/message.h"
#include "text/reading.h"

namespace statewalk::graph {

PuzzlePtr withEnds(const GraphPuzzle& puzzle, const Setup& setup) {
    const auto named = [&](const std::string& bytes, const std::string& fault) {
        return blaming(fault, [&]() -> std::optional<int> {
            const std::string name = tidyName(decodeText(bytes));
            if (name.empty()) return {};
            return puzzle.directory().expect(name);
        });
    };
    const auto start = named(setup.start, say("The start cannot be read."));
    std::vector<int> goals;
    for (const std::string& name : setup.goals())
        if (const auto goal = named(name, say("The goal cannot be read."))) goals.push_back(*goal);
    return puzzle.withEnds(start.value_or(nodeOf(puzzle.start())),
                           goals.empty() ? puzzle.goals() : goals);
}

} // namespace statewalk::graph
