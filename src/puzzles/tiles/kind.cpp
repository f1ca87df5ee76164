#include "puzzles/tiles/kind.h"

#include "puzzles/tiles/formats/notation.h"
#include "puzzles/tiles/tiles_puzzle.h"
#include "search/algorithms/catalog.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include "puzzles/tiles/solver/heuristic_template.h"
#include <set>

namespace statewalk::tiles {
namespace {

PuzzlePtr make(const Setup& setup) {
    const Problem problem = readProblem(setup);
    return std::make_shared<TilesPuzzle>(problem.grid, problem.start, problem.goal);
}

/// A board has each small number once, and a board with a slip in it very nearly does.
Likeness likenessToBoard(std::string_view text) {
    constexpr std::size_t usualCells = 9;
    std::vector<std::string_view> numbers;
    std::string digits;
    for (const std::string_view line : firstLinesOf(text)) {
        if (line.find("[]") != std::string_view::npos) return Likeness::None; // no row is empty
        for (const std::string_view number : numbersIn(line))
            digits += numbers.emplace_back(number);
    }
    std::set<int> tiles;
    if (digits.size() == usualCells && numbers.size() <= 3) {
        tiles.insert(digits.begin(), digits.end());
        return tiles.size() + 1 >= usualCells ? Likeness::Certain : Likeness::Faint;
    }
    for (const std::string_view number : numbers)
        if (const int tile = readWholeNumber(number).value_or(0); tile <= std::ssize(numbers) + 1)
            tiles.insert(tile);
    const bool nearly = numbers.size() + 1 >= usualCells && tiles.size() + 1 >= numbers.size();
    return nearly ? Likeness::Certain : Likeness::Faint;
}

std::vector<OptionValue> sizes() {
    std::vector<OptionValue> values;
    const auto add = [&](int rows, int columns) {
        values.push_back(
            {std::to_string(rows) + "x" + std::to_string(columns), say("%1 × %2", rows, columns)});
    };
    for (int side = smallestSide; side <= largestSide; ++side)
        add(side, side);
    for (int rows = smallestSide; rows <= largestSide; ++rows)
        for (int columns = smallestSide; columns <= largestSide; ++columns)
            if (rows != columns) add(rows, columns);
    return values;
}

/// A spreadsheet takes 081243765 for a number.
std::string withLeadingZero(const std::string& board) {
    const bool lostIt =
        board.size() == 8 && board.find_first_not_of("12345678") == std::string::npos;
    return lostIt ? '0' + board : board;
}

prompt::Goal puzzleGoal() {
    const auto animate = [](const prompt::Arguments& arguments) {
        // No board has just two tiles, so any other number of arguments is a board with commas.
        const Setup setup = arguments.size() == 2 ? Setup{"tiles", arguments[0], arguments[1]}
                                                  : Setup{"tiles", join(arguments, ",")};
        // The original program's solver is used wherever it can work.
        const bool original = !whyUnsuitable(findAlgorithm("fisher"), *make(setup));
        return prompt::Animate{setup, original ? "fisher" : "auto"};
    };
    return {"puzzle",
            1,
            prompt::Goal::anyNumber,
            +animate,
            {{"puzzle(0/8/1/2/4/3/7/6/5).", say("Solve a board, and step through the moves.")},
             {"puzzle(123405786, blank-last).", say("The same, for a goal of your choice.")}}};
}

} // namespace

PuzzleKind kind() {
    const auto board = [](const char* start, const char* goal) {
        return Setup{.kind = "tiles", .start = start, .goal = goal};
    };
    return {.name = "tiles",
            .title = say("Tiles"),
            .options = {{.name = "size",
                         .placeholder = "N|RxC",
                         .help = say("the board's side, or its rows by columns (2 to 5)"),
                         .title = say("Size, in rows by columns"),
                         .inWindow = sizes()}},
            .examples = {{say("A first board (8 moves)"), board("081243765", "spiral")},
                         {say("From Nilsson's textbook (5 moves)"), board("283164705", "spiral")},
                         {say("From Russell and Norvig's textbook (26 moves)"),
                          board("724506831", "blank-first")},
                         {say("The hardest 8-puzzle (31 moves)"), board("867254301", "blank-last")},
                         {say("A small board that is not easy (21 moves)"),
                          board("4 5 0 / 1 2 3", "blank-last")},
                         {say("A first 15-puzzle (9 moves)"),
                          board("5 1 2 4 9 6 3 8 13 10 7 11 0 14 15 12", "blank-last")},
                         {say("Only 14 and 15 are swapped (impossible)"),
                          board("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0", "blank-last")}},
            .make = make,
            .resembles = likenessToBoard,
            .inSpreadsheets = {.repair = withLeadingZero},
            .goalNames = {"spiral", "blank-last", "blank-first"},
            .promptGoals = {puzzleGoal()},
            .keys = {{say("Arrows"), say("Slide a tile that way, into the gap")}},
            .heuristicTemplate = heuristicTemplate};
}

} // namespace statewalk::tiles
