#include "puzzles/graph/view/lettering.h"

#include "puzzles/graph/names.h"

#include <algorithm>

namespace statewalk::graph {

double textWidth(std::string_view text, int type) {
    double width = 0.68 * widthOf(text);
    for (const char letter : text) {
        const auto isOneOf = [&](std::string_view letters) {
            return letters.find(letter) != std::string_view::npos;
        };
        if (isOneOf("ijlI.,:;'!| "))
            width -= 0.32;
        else if (isOneOf("frt()-"))
            width -= 0.2;
        else if (isOneOf("mwMW@%"))
            width += 0.35;
        else if (letter >= 'A' && letter <= 'Z')
            width += 0.1;
    }
    return width * type;
}

FigureParts partsOfFigure(std::string_view figure) {
    const std::size_t last = figure.find_last_of("0123456789?");
    const bool endsInValue =
        last == std::string_view::npos || figure.find('=') != std::string_view::npos;
    const std::size_t end =
        endsInValue ? figure.size() : std::min(figure.find(' ', last), figure.size());
    const std::size_t start = figure.substr(0, end).rfind(' ') + 1;
    return {figure.substr(0, start), figure.substr(start, end - start), figure.substr(end)};
}

Point nameBox(std::string_view name) {
    constexpr double widest = 400;
    // A long name may be squeezed a little when it is painted, so it gets a little less.
    const double width = 0.86 * textWidth(name, nameType) + 2 * boxPadding + 2;
    return {std::clamp(width, nameRow + 6, widest), nameRow};
}

Point costBox(std::string_view cost) {
    return {0.92 * textWidth(cost, costType) + 8, 30};
}

Point tagBox(std::string_view words) {
    return {0.9 * textWidth(words, badgeType) + 44, 38};
}

} // namespace statewalk::graph
