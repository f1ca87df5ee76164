#include "puzzles/queens/kind.h"

#include "puzzles/queens/formats/notation.h"
#include "puzzles/queens/placement.h"
#include "puzzles/queens/queens_puzzle.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include "puzzles/queens/solver/heuristic_template.h"
#include <algorithm>

namespace statewalk::queens {
namespace {

PuzzlePtr make(const Setup& setup) {
    if (!trimmed(setup.goal).empty())
        throw InputError(say("The queens take no goal: any full board on which no queen attacks "
                             "another will do. To fix the first few queens, give them as the "
                             "start."));
    const auto option = setup.options.find("size");
    const int size = readSize(option == setup.options.end() ? "" : option->second);
    return std::make_shared<QueensPuzzle>(size, readPlacement(size, setup.start));
}

/// The queens are one list of numbers. Rows of numbers, or mere comments, are something else.
Likeness likenessToQueens(std::string_view text) {
    const std::vector<std::string_view> lines = firstLinesOf(text);
    const auto isRow = [](std::string_view line) { return numbersIn(line).size() > 1; };
    if (lines.empty() || std::ranges::count_if(lines, isRow) > 1 ||
        lines.back().find_first_of("0123456789]") == std::string_view::npos)
        return Likeness::None;
    const bool oneList = lines.back().rfind('[') == 0 && isRow(lines.back());
    return oneList ? Likeness::Likely : Likeness::Faint;
}

std::vector<OptionValue> sizes() {
    std::vector<OptionValue> values{{"1", say("1 queen")}};
    for (int size = 2; size <= mostQueens; ++size)
        values.push_back({std::to_string(size), say("%1 queens", size)});
    return values;
}

prompt::Goal queensGoal() {
    const auto animate = [](const prompt::Arguments& arguments) {
        Setup setup{.kind = "queens"};
        const bool sized = !arguments[0].starts_with('[');
        if (sized) setup.options["size"] = arguments[0];
        setup.start =
            join(prompt::Arguments(arguments.begin() + (sized ? 1 : 0), arguments.end()), ",");
        return prompt::Animate{setup};
    };
    return {"queens",
            1,
            prompt::Goal::anyNumber,
            +animate,
            {{"queens(8).", say("Place eight queens. A start may follow.")}}};
}

} // namespace

PuzzleKind kind() {
    const auto board = [](const char* size, const char* start = "") {
        return Setup{.kind = "queens", .start = start, .options = {{"size", size}}};
    };
    return {.name = "queens",
            .title = say("Queens"),
            .options = {{.name = "size",
                         .placeholder = "N",
                         .help = say("how many queens (up to 24; default 8)"),
                         .title = say("Number of queens"),
                         .inWindow = sizes()}},
            .examples = {{say("Eight queens (8 moves)"), board("8")},
                         {say("Small enough for paper (4 moves)"), board("4")},
                         {say("No need to backtrack (5 moves)"), board("5")},
                         {say("Finish the board (5 moves)"), board("8", "[4,2,7]")},
                         {say("A corner is a bad start (impossible)"), board("6", "[1]")},
                         {say("Three queens (impossible)"), board("3")}},
            .make = make,
            .resembles = likenessToQueens,
            .promptGoals = {queensGoal()},
            .heuristicTemplate = heuristicTemplate};
}

} // namespace statewalk::queens
