#pragma once

#include "puzzles/maze/grid.h"
#include "text/scanner.h"

#include <functional>

// The readers of the maze formats, and the parts that they share. They throw InputError.
namespace statewalk::maze {

/// A maze as its file gives it, which may not say where to start and where to go.
struct Drawing {
    GridPtr grid;
    std::optional<Cell> start;
    std::vector<Cell> goals; ///< any of them will do
};

/// A line that is not blank.
struct Line {
    std::string_view text;
    int number = 0;

    /// The line and column of a character, to pass to refuse().
    [[nodiscard]] Token place(std::size_t offset = 0) const {
        return {.line = number, .column = static_cast<int>(offset) + 1};
    }
    /// The whole character that begins at `offset`, in quotation marks.
    [[nodiscard]] std::string quoteAt(std::size_t offset) const;
};

using Lines = std::vector<Line>;

/// Calls `visit` for each line that is not blank.
void forEachLine(std::string_view text, const std::function<void(const Line&)>& visit);

[[noreturn]] void refuseUnequalRow(const Line& line, std::size_t cells, std::size_t expected);

/// The rows of a matrix as a program has it, such as "maze = np.array([[0, 1], ...])". Spaces take
/// the place of all else, so that a message still names the right column. Empty for any other text.
std::optional<std::string> rowsOfNamedMatrix(std::string_view text);

/// Reads a maze in any format. It works out the format from the text.
Drawing readDrawing(std::string_view bytes);

Drawing readPlain(const Lines& lines);
Drawing readBerkeley(const Lines& lines);
Drawing readMatrix(const Lines& lines);
Drawing readMovingAi(const Lines& lines);

/// Reads the start and goal of one problem in a Moving AI .scen file. `number` counts from 1, and
/// may be left out if the file has only one problem.
std::pair<Cell, Cell> readScenario(std::string_view bytes, std::optional<int> number,
                                   const Grid& grid);

} // namespace statewalk::maze
