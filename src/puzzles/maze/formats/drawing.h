#pragma once

#include "puzzles/maze/grid.h"
#include "text/scanner.h"

#include <functional>

// What the readers of the maze formats share. Whatever finds a fault throws InputError.
namespace statewalk::maze {

/// A maze as its file gives it, which may not say where to start and where to go.
struct Drawing {
    GridPtr grid;
    std::optional<Cell> start;
    std::vector<Cell> goals; ///< only a Berkeley layout can have several
};

/// A line that is not blank.
struct Line {
    std::string_view text;
    int number = 0;

    /// For refuse().
    [[nodiscard]] Token place(std::size_t offset = 0) const {
        return {.line = number, .column = static_cast<int>(offset) + 1};
    }
    /// The whole character that begins there, in quotation marks.
    [[nodiscard]] std::string quoteAt(std::size_t offset) const;
};

using Lines = std::vector<Line>;

/// Calls `visit` for each line that is not blank.
void forEachLine(std::string_view text, const std::function<void(const Line&)>& visit);

[[noreturn]] void refuseUnequalRow(const Line& line, std::size_t cells, std::size_t expected);

/// Tells the format from the text itself.
Drawing readDrawing(std::string_view bytes);

Drawing readPlain(const Lines& lines);
Drawing readBerkeley(const Lines& lines);
Drawing readMatrix(const Lines& lines);
Drawing readMovingAi(const Lines& lines);

/// One problem of a Moving AI .scen file. `number` counts from 1, and a lone problem needs none.
std::pair<Cell, Cell> readScenario(std::string_view bytes, std::optional<int> number,
                                   const Grid& grid);

} // namespace statewalk::maze
