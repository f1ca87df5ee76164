#pragma once

#include "model/picture.h"

// The type sizes of a map, and the room that its texts need. The room is estimated without a font,
// so that a graph has the same layout on every computer, and in the console too.
namespace statewalk::graph {

constexpr int nameType = 36;
constexpr int costType = 30;
constexpr int figureType = 24;  ///< the value of g, h or f
constexpr int leadingType = 30; ///< that value where it stands alone, and decides the order
constexpr int wordsType = 28;   ///< the words beside that value, such as "to go"
constexpr int smallType = 19;   ///< the letter before that value
constexpr int tagType = 20;
constexpr int badgeType = 26; ///< "start" and "goal"

constexpr double nameRow = 50;
constexpr double figureRow = 24;
constexpr double boxPadding = 11;

/// The width of a text in a wide, bold font.
double textWidth(std::string_view text, int type);

/// A figure such as "h = 3" or "380 to go", cut round its value.
struct FigureParts {
    std::string_view before;
    std::string_view value;
    std::string_view after;
};
FigureParts partsOfFigure(std::string_view figure);

/// The size of a node's box that holds only a name.
Point nameBox(std::string_view name);
Point costBox(std::string_view cost);
/// The size of the badge that says "start" or "goal".
Point tagBox(std::string_view words);

} // namespace statewalk::graph
