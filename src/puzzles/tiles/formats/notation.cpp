#include "puzzles/tiles/formats/notation.h"

#include "puzzles/tiles/formats/written_board.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::tiles {
namespace {

using Pattern = State (*)(Grid);

/// Null unless the text is words alone.
Pattern readGoalName(std::string_view text) {
    std::string letters;
    for (Scanner scanner(text); !scanner.atEnd() && letters.size() < 100;) {
        const Token token = scanner.take();
        if (token.isNumber()) return nullptr;
        if (token.isWord()) letters += lowerCase(token.text);
    }
    if (letters == "spiral") return spiralGoal;
    if (letters == "blanklast") return blankLastGoal;
    if (letters == "blankfirst") return blankFirstGoal;
    if (letters.empty() || text.find_first_of("0123456789") != std::string_view::npos)
        return nullptr;
    throw InputError(say("%1 is not a board. Write its tiles, such as 1 2 3 / 4 5 6 / 7 8 0, or "
                         "one of the names spiral, blank-last and blank-first.",
                         quote(trimmed(text))));
}

/// The start or the goal: a board, a name, or nothing. Its complaints say which of the two it is.
class Given {
public:
    Given(std::string_view bytes, std::string fault) : fault_(std::move(fault)) {
        blaming(fault_, [&] {
            text_ = decodeText(bytes);
            if (trimmed(text_).empty()) return;
            pattern_ = readGoalName(text_);
            if (!pattern_) written_.emplace(text_);
        });
    }
    Given(const Given&) = delete; // written_ points into text_
    Given& operator=(const Given&) = delete;

    [[nodiscard]] std::optional<Grid> shape() const {
        return written_ ? written_->shape() : std::nullopt;
    }

    [[nodiscard]] std::optional<Board> board(std::optional<Grid> expected) const {
        if (!written_) return {};
        return blaming(fault_, [&] { return written_->settle(expected); });
    }

    [[nodiscard]] State namedOr(State fallback, Grid grid) const {
        return pattern_ ? pattern_(grid) : fallback;
    }

private:
    std::string fault_;
    std::string text_;
    Pattern pattern_ = nullptr;
    std::optional<WrittenBoard> written_;
};

std::optional<Grid> readSize(const Setup& setup) {
    const auto option = setup.options.find("size");
    if (option == setup.options.end() || option->second.empty()) return {};
    const std::string text = decodeText(option->second);
    Scanner scanner(trimmed(text));
    const Token rows = scanner.take();
    const Token columns = scanner.skip({"x", "*", "by"}) ? scanner.take() : rows;
    if (!rows.isNumber() || !columns.isNumber() || !scanner.atEnd())
        throw InputError(say("The size %1 cannot be read. Write one number, such as 3, or rows by "
                             "columns, such as 2x3.",
                             quote(text)));
    return checkedGrid(rows.number(), columns.number());
}

void expectAgreement(std::optional<Grid> size, const std::optional<Board>& start,
                     const std::optional<Board>& goal) {
    if (size && start && start->grid != *size)
        throw InputError(say("The start is a %1 board, but the size asked for is %2.",
                             writeGrid(start->grid), writeGrid(*size)));
    if (size && goal && goal->grid != *size)
        throw InputError(say("The goal is a %1 board, but the size asked for is %2.",
                             writeGrid(goal->grid), writeGrid(*size)));
    if (start && goal && start->grid != goal->grid)
        throw InputError(say("The start is a %1 board, but the goal is a %2 board.",
                             writeGrid(start->grid), writeGrid(goal->grid)));
}

} // namespace

Problem readProblem(const Setup& setup) {
    const std::optional<Grid> size = readSize(setup);
    const Given givenStart(setup.start, say("The start cannot be read."));
    const Given givenGoal(setup.goal, say("The goal cannot be read."));

    const std::optional<Board> start = givenStart.board(size ? size : givenGoal.shape());
    const std::optional<Board> goal = givenGoal.board(start ? start->grid : size);
    expectAgreement(size, start, goal);

    Problem problem{.grid = size.value_or(Grid{})};
    if (start || goal) problem.grid = start ? start->grid : goal->grid;
    const Grid grid = problem.grid;
    problem.goal = goal ? goal->state : givenGoal.namedOr(defaultGoal(grid), grid);
    const State usualStart = grid == Grid{3, 3} ? pack({0, 8, 1, 2, 4, 3, 7, 6, 5}) : problem.goal;
    problem.start = start ? start->state : givenStart.namedOr(usualStart, grid);
    return problem;
}

std::string writeBoard(Grid grid, State state) {
    const bool square = grid.rows == grid.columns;
    std::string text;
    for (int cell = 0; cell < grid.cells(); ++cell) {
        if (cell > 0 && square) text += '/';
        if (cell > 0 && !square) text += grid.columnOf(cell) == 0 ? " / " : " ";
        text += std::to_string(tileAt(state, cell));
    }
    return text;
}

} // namespace statewalk::tiles
