#include "puzzles/catalog.h"

#include "model/input_error.h"
#include "model/message.h"
#include "model/text.h"
#include "puzzles/graph/kind.h"
#include "puzzles/hanoi/kind.h"
#include "puzzles/maze/kind.h"
#include "puzzles/queens/kind.h"
#include "puzzles/tiles/kind.h"

namespace statewalk {

const std::vector<PuzzleKind>& catalog() {
    static const std::vector<PuzzleKind> kinds{
        tiles::kind(), hanoi::kind(), queens::kind(), maze::kind(), graph::kind(),
    };
    return kinds;
}

const PuzzleKind& findKind(std::string_view name) {
    for (const PuzzleKind& kind : catalog())
        if (kind.name == lowerCase(name)) return kind;
    throw InputError(say("There is no puzzle called %1. Choose from: %2.", quote(name),
                         join(catalog(), ", ", &PuzzleKind::name)));
}

PuzzlePtr makePuzzle(const Setup& setup) {
    return findKind(setup.kind).make(setup);
}

} // namespace statewalk
