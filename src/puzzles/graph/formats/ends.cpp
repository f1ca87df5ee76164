#include "puzzles/graph/formats/ends.h"

#include "text/decode.h"
#include "text/message.h"
#include "text/reading.h"

namespace statewalk::graph {

PuzzlePtr withEnds(const GraphPuzzle& puzzle, const Setup& setup) {
    const auto named = [&](const std::string& bytes, State usual, const std::string& fault) {
        return blaming(fault, [&] {
            const std::string name = tidyName(decodeText(bytes));
            return name.empty() ? usual : stateOf(puzzle.directory().expect(name));
        });
    };
    const State start = named(setup.start, puzzle.start(), say("The start cannot be read."));
    return puzzle.between(start, named(setup.goal, puzzle.goal(), say("The goal cannot be read.")));
}

} // namespace statewalk::graph
