// The maps and scenarios of the Moving AI benchmarks.

#include "puzzles/maze/formats/drawing.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

namespace statewalk::maze {
namespace {

constexpr std::size_t headerLines = 4;

/// From "height 512", which may stand before or after the width.
int readSide(const Lines& lines, std::string_view name) {
    for (const Line& line : {lines[1], lines[2]}) {
        const std::string_view text = trimmed(line.text);
        if (lowerCase(text.substr(0, name.size())) != name) continue;
        const int side = readWholeNumber(text.substr(name.size())).value_or(0);
        if (side == 0) refuse(line.place(), say("The %1 must be a whole number from 1 up.", name));
        return side;
    }
    refuse(lines[1].place(), say("The header does not give the map's %1.", name));
}

void addTerrain(const Line& line, std::size_t width, std::vector<std::uint8_t>& costs) {
    const std::string marks = lowerCase(trimmed(line.text));
    const std::size_t indent = line.text.find_first_not_of(" \t");
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const char mark = marks[i];
        const bool open = mark == '.' || mark == 'g' || mark == 's';
        if (!open && mark != '@' && mark != 'o' && mark != 't' && mark != 'w')
            refuse(line.place(indent + i),
                   say("%1 means nothing here. In a Moving AI map a dot, G and S are open, and "
                       "@, O, T and W are blocked.",
                       line.quoteAt(indent + i)));
        costs.push_back(open ? plainFloor : wall);
    }
    if (marks.size() != width) refuseUnequalRow(line, marks.size(), width);
}

/// A line ends: width, height, the start's x and y, the goal's x and y, and the best cost.
/// It is read from the end, because the map's name before them may hold spaces.
std::pair<Cell, Cell> readProblem(const Line& line, const Grid& grid) {
    std::string_view rest = trimmed(line.text);
    const auto takeLast = [&rest] {
        const std::size_t begin = rest.find_last_of(" \t") + 1;
        const std::string_view field = rest.substr(begin);
        rest = trimmed(rest.substr(0, begin));
        return field;
    };
    const auto takeNumber = [&] {
        const auto number = readWholeNumber(takeLast());
        if (!number || rest.empty())
            refuse(line.place(), say("A problem needs a bucket, a map, its width and height, the "
                                     "start's x and y, the goal's x and y, and a cost."));
        return std::min(*number, longestSide + 1);
    };
    takeLast();
    const Cell goal{takeNumber(), takeNumber()}; // backwards, so y comes first
    const Cell start{takeNumber(), takeNumber()};
    const Cell size{takeNumber(), takeNumber()};
    if (size != Cell{grid.rows(), grid.columns()})
        refuse(line.place(), say("This problem is for another map: the one given is %1 wide and "
                                 "%2 high.",
                                 grid.columns(), grid.rows()));
    return {start, goal};
}

} // namespace

Drawing readMovingAi(const Lines& lines) {
    if (lowerCase(trimmed(trimmed(lines[0].text).substr(std::size("type") - 1))) != "octile")
        refuse(lines[0].place(), say("Only maps of \"type octile\" can be read."));
    if (lines.size() < headerLines || lowerCase(trimmed(lines[headerLines - 1].text)) != "map")
        throw InputError(say("A Moving AI map begins with four lines: its type, its height, its "
                             "width, and the word \"map\"."));
    const int height = readSide(lines, "height");
    const int width = readSide(lines, "width");
    expectWithinLimit(height, width);
    if (lines.size() != headerLines + height)
        throw InputError(say("The header gives a height of %1, but the number of rows is %2.",
                             height, lines.size() - headerLines));
    std::vector<std::uint8_t> costs;
    for (std::size_t i = headerLines; i < lines.size(); ++i)
        addTerrain(lines[i], width, costs);
    return {std::make_shared<Grid>(width, std::move(costs))};
}

std::pair<Cell, Cell> readScenario(std::string_view bytes, std::optional<int> number,
                                   const Grid& grid) {
    const std::string text = decodeText(bytes);
    int problems = 0;
    std::optional<Line> chosen;
    forEachLine(text, [&](const Line& line) {
        if (lowerCase(trimmed(line.text)).starts_with("version")) return;
        if (++problems == number.value_or(1)) chosen = line;
    });
    if (problems == 0) throw InputError(say("It lists no problem."));
    if (!chosen || (!number && problems > 1))
        throw InputError(
            say("Its problems are numbered from 1 to %1. Choose one with --problem.", problems));
    return readProblem(*chosen, grid);
}

} // namespace statewalk::maze
