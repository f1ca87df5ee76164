#include "puzzles/maze/formats/likeness.h"

#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>

namespace statewalk::maze {
namespace {

/// The text in lower case, without a name before the grid or the cells named under it.
std::string gridIn(std::string_view text) {
    std::string grid = lowerCase(text);
    grid.resize(std::min({grid.find("\nstart ("), grid.find("\ngoal ("), grid.size()}));
    if (const std::size_t equals = grid.find("= ["); equals < grid.find('\n'))
        grid.erase(0, equals + 1);
    return grid;
}

std::ptrdiff_t countOf(std::string_view marks, std::string_view text) {
    return std::ranges::count_if(
        text, [marks](char letter) { return marks.find(letter) != std::string_view::npos; });
}

bool usesOnly(std::string_view marks, std::string_view text) {
    return text.find_first_not_of(marks) == std::string_view::npos;
}

/// A graph names a node again for each of its edges, but a maze has one start and one goal.
bool usesOnlyMazeMarks(std::string_view grid) {
    const bool berkeley = grid.find('%') != std::string_view::npos; // it may have many ghosts
    return usesOnly("#%. \t\n,;\"0123456789sgabepox", grid) && countOf("sap", grid) < 2 &&
           (berkeley || countOf("gbe", grid) < 2);
}

bool isZerosAndOnes(std::string_view grid) {
    return usesOnly("01 \t\n,;.\"'[](){}/|e+sgab", grid) && countOf("01", grid) > 3 &&
           countOf("sgab", grid) < 3;
}

} // namespace

bool hasThinWalls(std::string_view text) {
    static const TextPattern corners(R"(^ *\+(-+\+){2,} *$|^ *[┌╔┏][─═━┬╦┳]+[┐╗┓] *$)");
    static const TextPattern underscores(R"(\A\s*_[_ ]{2,}\n *\|)");
    static const TextPattern digit(R"(\d)"); // boards and tables are drawn with such lines too
    return (corners.isIn(text) || underscores.isIn(text)) && !digit.isIn(text);
}

bool isDrawnMaze(std::string_view text) {
    static const TextPattern movingAi(R"(\A\s*type[ \t]+octile\b)");
    static const TextPattern wallOrFloor(R"([#%]|(?<!\d)\.|\.(?!\d))");
    static const TextPattern besideCost(R"([#%.] ?[#%.] ?\d|\d ?[#%.] ?[#%.]|^[#%]\d+[#%])");
    if (movingAi.isIn(text) || hasThinWalls(text)) return true;
    const std::string grid = gridIn(text);
    if (!usesOnlyMazeMarks(grid) || !wallOrFloor.isIn(grid)) return false;
    // Numbered edges under a row of # are no maze.
    return countOf("sap", grid) > 0 || countOf("0123456789", grid) == 0 || besideCost.isIn(grid) ||
           grid.size() < text.size();
}

Likeness likenessToMaze(std::string_view text) {
    static const TextPattern scenario(R"(\A\s*version \d.*\n.*\.map\b)");
    const std::string grid = gridIn(text);
    if (isDrawnMaze(text) || isZerosAndOnes(grid) || scenario.isIn(text)) return Likeness::Certain;
    const bool onlyCosts = usesOnlyMazeMarks(grid) && countOf("sgab", grid) == 2;
    const auto marks = std::ssize(grid) - countOf(" \t\n,;", grid);
    const bool oneLine = trimmed(grid).find('\n') == std::string_view::npos;
    if ((onlyCosts && !oneLine) || 3 * countOf("#%.", grid) > 2 * marks) return Likeness::Likely;
    return oneLine && !onlyCosts ? Likeness::None : Likeness::Faint;
}

} // namespace statewalk::maze
