#include "puzzles/maze/formats/notation.h"

#include "model/direction_words.h"
#include "model/move_list.h"
#include "text/decode.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::maze {
namespace {

bool isTitleOfCell(const Tokens& line) {
    return std::ranges::any_of(line, &Token::isWord) && !line[0].isOneOf({"row", "r"}) &&
           std::ranges::count_if(line, &Token::isNumber) < 2;
}

/// The other names of each move, in the order of `directions`.
constexpr std::array<std::array<std::string_view, 3>, allMoves> otherNames{
    {{"west", "w", "left"},
     {"north", "n", "up"},
     {"east", "e", "right"},
     {"south", "s", "down"},
     {"northwest", "nw", "upleft"},
     {"northeast", "ne", "upright"},
     {"southeast", "se", "downright"},
     {"southwest", "sw", "downleft"}}};

std::vector<Move> movesIn(const Token& token) {
    for (Move move = 0; move < allMoves; ++move)
        for (const std::string_view name : otherNames[move])
            if (token.is(name)) return {move};
    return directionsIn(token);
}

std::optional<Move> diagonalOf(const std::vector<Move>& moves) {
    if (moves.size() != 2 || moves[0] >= straightMoves || moves[1] >= straightMoves) return {};
    return moveAlong(directions[moves[0]].offset + directions[moves[1]].offset);
}

/// Adds the words that follow, each tied on with a hyphen: the "-left" of "up-left".
bool takeTiedWords(Scanner& scanner, std::vector<Move>& moves) {
    for (bool any = false;; any = true) {
        Scanner ahead = scanner;
        if (ahead.peek().spaced || !ahead.skip({"-", "_"}) || ahead.peek().spaced) return any;
        const std::vector<Move> more = movesIn(ahead.take());
        if (more.empty()) return any;
        moves.insert(moves.end(), more.begin(), more.end());
        scanner = ahead;
    }
}

bool takeSteps(Scanner& scanner, std::vector<Move>& moves, bool diagonal) {
    Scanner ahead = scanner;
    ahead.skip({"move"});
    const Token first = ahead.take();
    std::vector<Move> found = movesIn(first);
    if (found.empty()) return false;
    const bool tied = takeTiedWords(ahead, found);
    const auto slanting = diagonalOf(found);
    if (tied && slanting)
        found = {*slanting};
    else if (diagonal && (tied || slanting))
        refuse(first, say("This could mean straight steps or diagonal ones. Put commas between "
                          "the moves, and write a diagonal step like up-left."));
    moves.insert(moves.end(), found.begin(), found.end());
    ahead.skip({"->", "-"});
    scanner = ahead;
    return true;
}

bool isTitleOfSteps(const Tokens& line) {
    return isTitleOfDirections(line) && (std::ranges::none_of(line, [](const Token& token) {
               return token.text.size() > 1 && movesIn(token).size() == 1;
           }));
}

} // namespace

std::string writeCell(Cell cell) {
    return "(" + std::to_string(cell.row + 1) + "," + std::to_string(cell.column + 1) + ")";
}

Cell readCell(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    const std::string advice = say("Write the row and then the column, counted from 1: (2,5).");
    Tokens tokens = takeState(skipTitles(Scanner(text), isTitleOfCell));
    while (!tokens.empty() && tokens.back().isMarkIn(".\t\n"))
        tokens.pop_back();
    std::vector<int> numbers;
    for (const Token& token : tokens) {
        const bool namesNext =
            numbers.empty() ? token.isOneOf({"row", "r"}) : token.isOneOf({"column", "col", "c"});
        if (namesNext || token.isMarkIn("()[]{},;/:=\t\n")) continue;
        if (!token.isNumber() || numbers.size() == 2)
            refuse(token, say("This does not belong in a cell. %1", advice));
        if (token.number() < 1 || token.number() > longestSide)
            refuse(token, say("No maze has such a row or column. %1", advice));
        numbers.push_back(token.number());
    }
    if (numbers.size() < 2) throw InputError(say("A cell needs two numbers. %1", advice));
    return {numbers[0] - 1, numbers[1] - 1};
}

std::vector<Move> readSteps(std::string_view bytes, bool diagonal) {
    const auto take = [diagonal](Scanner& scanner, std::vector<Move>& moves) {
        return takeSteps(scanner, moves, diagonal);
    };
    return readMoveList(
        bytes, {.take = take,
                .isTitle = isTitleOfSteps,
                .advice = diagonal ? say("Write left, up, right or down, or up-left and so on.")
                                   : say("Write left, up, right or down, or L, U, R or D.")});
}

std::string writePlain(const Maze& maze) {
    constexpr std::string_view marks = "#.23456789";
    const Grid& grid = *maze.grid;
    const std::size_t width = grid.columns() + 1;
    std::string text(grid.rows() * width, '\n');
    for (int row = 0; row < grid.rows(); ++row)
        for (int column = 0; column < grid.columns(); ++column)
            text[row * width + column] = marks[grid.cost({row, column})];

    const auto place = [&](Cell cell, char letter, const std::string& name) {
        if (char& mark = text[cell.row * width + cell.column]; mark == '.')
            mark = letter;
        else
            text += name + " " + writeCell(cell) + '\n';
    };
    place(maze.start, 'S', "start");
    for (const Cell goal : maze.goals())
        place(goal, 'G', "goal");
    return text;
}

} // namespace statewalk::maze
