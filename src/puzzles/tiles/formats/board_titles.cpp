#include "puzzles/tiles/formats/board_titles.h"

#include "puzzles/tiles/formats/written_board.h"

#include <algorithm>

namespace statewalk::tiles {
namespace {

/// A word that has no place in a board.
bool isProse(const Tokens& line, std::size_t index) {
    const Token& token = line[index];
    const bool isQuery = token.is("puzzle") && index + 1 < line.size() && line[index + 1].is("(") &&
                         !line[index + 1].spaced;
    return token.isWord() && !isBlankMark(token) && !isQuery;
}

/// Unlike the numbers in "8-puzzle", "Exercise 3.1", "Q2" or a date.
bool couldBeTile(const Tokens& line, std::size_t index) {
    const auto binds = [](const Token& token) { return token.isWord() || token.isMarkIn("-./:x"); };
    const bool boundBefore = index > 0 && !line[index].spaced && binds(line[index - 1]);
    const bool boundAfter =
        index + 1 < line.size() && !line[index + 1].spaced && binds(line[index + 1]);
    return line[index].isNumber() && line[index].number() <= mostCells && !boundBefore &&
           !boundAfter;
}

bool isYear(const Token& token) {
    return token.isNumber() && token.number() >= 1900 && token.number() < 2100;
}

/// Whether what follows the last word could be a whole board, as in "Start: 081/243/765".
bool endsWithBoard(const Tokens& line) {
    std::string cells;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (isProse(line, i) || line[i].isMarkIn(":=")) cells.clear();
        if (isYear(line[i]) && !cells.empty())
            cells.clear();
        else if (line[i].isNumber())
            cells += line[i].text;
        if (isBlankMark(line[i]) && (line[i].spaced || !line[i].isMarkIn("-."))) cells += '0';
    }
    constexpr std::size_t longestDate = 8;
    std::ranges::sort(cells);
    const bool countsUp = std::string_view("01234567").starts_with(cells) ||
                          std::string_view("12345678").starts_with(cells);
    return cells.size() > longestDate || (cells.size() >= 4 && countsUp);
}

bool isTitle(const Tokens& line) {
    if (line.size() == 3 && line[0].isNumber() && line[1].is("x") && line[2].isNumber() &&
        line[0].text == line[2].text && !line[1].spaced)
        return true; // "3x3"

    int words = 0;
    int tiles = 0;
    bool wordy = std::ranges::none_of(line, &Token::isNumber);
    for (std::size_t i = 0; i < line.size(); ++i) {
        words += isProse(line, i);
        tiles += couldBeTile(line, i);
        // A single letter among numbers is more likely a slip, such as O for 0.
        wordy |= isProse(line, i) && (line[i].text.size() > 1 || line[i].is("q"));
    }
    return wordy && words > 0 && tiles <= words && !endsWithBoard(line);
}

} // namespace

Scanner skipBoardTitles(Scanner scanner) {
    scanner = skipTitles(scanner, isTitle);
    Scanner ahead = scanner;
    ahead.skipMarks("\t|");
    if (ahead.skip({"?"}) && ahead.skip({"-"})) scanner = ahead;
    if (ahead.skip({"puzzle"}) && ahead.peek().is("(")) scanner = ahead;
    return scanner;
}

std::optional<Grid> takeGameSize(Scanner& scanner) {
    Scanner ahead = scanner;
    ahead.skipMarks("\t");
    const Token width = ahead.take();
    if (!width.isNumber() || !ahead.skip({"x"})) return {};
    const Token height = ahead.take();
    if (!height.isNumber() || !ahead.skip({":"})) return {};
    scanner = ahead;
    return checkedGrid(height.number(), width.number());
}

Tokens withoutRuledLines(const Tokens& tokens) {
    Tokens kept;
    for (auto begin = tokens.begin(); begin != tokens.end();) {
        const auto end = std::ranges::find_if(begin, tokens.end(), &Token::endsLine);
        const auto next = end == tokens.end() ? end : end + 1;
        if (!isRuledLine({begin, end})) kept.insert(kept.end(), begin, next);
        begin = next;
    }
    return kept;
}

} // namespace statewalk::tiles
