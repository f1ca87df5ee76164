#include "puzzles/graph/variants.h"

namespace statewalk::graph {

PuzzlePtr vary(const Puzzle& puzzle, Random& /*random*/) {
    return puzzle.shared_from_this();
}

} // namespace statewalk::graph
