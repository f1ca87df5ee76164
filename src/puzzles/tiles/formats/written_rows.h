#pragma once

#include "text/reading.h"

namespace statewalk::tiles {

/// The content of one written cell: a tile, a mark for the blank, or nothing in a spreadsheet.
using Cell = std::optional<Piece>;
using Row = std::vector<Cell>;

/// A board as it was laid out, before anything is checked. A plain list is one row.
struct WrittenRows {
    std::vector<Row> rows; ///< each holds at least one piece
    bool tabbed = false;   ///< tabs separate the cells
    bool wrapped = false;  ///< the rows are lines within one pair of brackets
};

bool isBlankMark(const Token& token);

/// Splits tokens into rows and cells, working out which marks separate them. Throws InputError.
WrittenRows splitIntoRows(const Tokens& tokens);

std::vector<Piece> piecesIn(const Row& row);

} // namespace statewalk::tiles
