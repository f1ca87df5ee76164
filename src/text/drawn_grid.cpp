#include "text/drawn_grid.h"

#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>

namespace statewalk::drawn_grid {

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

bool usesOnlyMazeMarks(std::string_view grid) {
    const bool berkeley = grid.find('%') != std::string_view::npos; // it may have many ghosts
    return usesOnly("#%. \t\n,;\"0123456789sgabepox", grid) && countOf("sap", grid) < 2 &&
           (berkeley || countOf("gbe", grid) < 2);
}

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

} // namespace statewalk::drawn_grid
