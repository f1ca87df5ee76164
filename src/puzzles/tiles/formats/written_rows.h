#pragma once

#include "text/reading.h"

namespace statewalk::tiles {

/// What stands in one cell: a tile, a mark for the blank, or in a spreadsheet nothing at all.
using Cell = std::optional<Piece>;
using Row = std::vector<Cell>;

/// A board as it was laid out, before anything is checked. A plain list is one row.
struct WrittenRows {
    std::vector<Row> rows; ///< each holds at least one piece
    bool tabbed = false;   ///< tabs part the cells
    bool wrapped = false;  ///< the rows are lines within one pair of brackets
};

bool isBlankMark(const Token& token);

/// Works out which marks part the rows and which the cells. Throws InputError.
WrittenRows splitIntoRows(const Tokens& tokens);

std::vector<Piece> piecesIn(const Row& row);

} // namespace statewalk::tiles
