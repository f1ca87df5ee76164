#include "puzzles/maze/formats/likeness.h"

#include "text/drawn_grid.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include "puzzles/maze/formats/drawing.h"
#include <algorithm>

namespace statewalk::maze {
namespace {

using namespace drawn_grid;

bool isZerosAndOnes(std::string_view grid) {
    return usesOnly("01 \t\n,;.\"'[](){}/|e+sgab", grid) && countOf("01", grid) > 3 &&
           countOf("sgab", grid) < 3;
}

} // namespace

Likeness likenessToMaze(std::string_view text) {
    static const TextPattern scenario(R"(\A\s*version \d.*\n.*\.map\b)");
    const std::string grid = gridIn(text);
    if (const auto rows = rowsOfNamedMatrix(text); rows && isZerosAndOnes(lowerCase(*rows)))
        return Likeness::Certain;
    if (isDrawnMaze(text) || isZerosAndOnes(grid) || scenario.isIn(text)) return Likeness::Certain;
    const bool onlyCosts = usesOnlyMazeMarks(grid) && countOf("sgabe", grid) == 2;
    const auto marks = std::ssize(grid) - countOf(" \t\n,;", grid);
    const bool oneLine = trimmed(grid).find('\n') == std::string_view::npos;
    if ((onlyCosts && !oneLine) || 3 * countOf("#%.", grid) > 2 * marks) return Likeness::Likely;
    return oneLine && !onlyCosts ? Likeness::None : Likeness::Faint;
}

} // namespace statewalk::maze
