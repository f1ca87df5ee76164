#include "puzzles/tiles/formats/written_board.h"

#include "puzzles/tiles/formats/board_titles.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::tiles {
namespace {

int countPieces(const Row& row) {
    return static_cast<int>(piecesIn(row).size());
}

bool hasBlank(const Row& row) {
    return std::ranges::count(piecesIn(row), blank, &Piece::number) > 0;
}

Row flattened(const std::vector<Row>& rows) {
    Row all;
    for (const Row& row : rows)
        all.insert(all.end(), row.begin(), row.end());
    return all;
}

Row withoutEmptyCells(Row row) {
    std::erase(row, std::nullopt);
    return row;
}

bool holdsPiece(const Cell& cell) {
    return cell.has_value();
}

int firstPiece(const Row& row) {
    return static_cast<int>(std::ranges::find_if(row, holdsPiece) - row.begin());
}

/// The `width` cells from `first`, if they hold all the row's pieces and just one empty cell,
/// which becomes the blank.
std::optional<Row> withEmptyCellAsBlank(const Row& row, int first, int width) {
    if (first < 0 || first + width > std::ssize(row)) return {};
    Row cells(row.begin() + first, row.begin() + first + width);
    if (countPieces(cells) != width - 1 || countPieces(row) != width - 1) return {};
    *std::ranges::find_if_not(cells, holdsPiece) = Piece{blank, piecesIn(row)[0].token};
    return cells;
}

/// In a spreadsheet the full rows show which columns the board takes up.
void fillEmptyCell(WrittenRows& written) {
    const Row full = std::ranges::max(written.rows, {}, countPieces);
    const auto shortest = std::ranges::min_element(written.rows, {}, countPieces);
    Row row = *shortest;
    // Editors trim tabs off the end of a line, but also off the beginning of a text.
    if (written.tabbed && shortest != written.rows.begin()) row.emplace_back();
    if (const auto filled = withEmptyCellAsBlank(row, firstPiece(full), countPieces(full)))
        *shortest = *filled;
}

/// In a list an empty cell at one end is the blank, but one at each end leaves it open.
std::optional<Row> fillEmptyCell(const Row& list) {
    const int width = countPieces(list) + 1;
    const auto atFront = withEmptyCellAsBlank(list, firstPiece(list) - 1, width);
    const auto further = withEmptyCellAsBlank(list, firstPiece(list), width);
    if (atFront && further)
        throw InputError(say("There is an empty cell at each end, and either could be the gap. "
                             "Write the gap as 0 or _."));
    return atFront ? atFront : further;
}

void expectEqualRows(const std::vector<Row>& rows) {
    const int width = countPieces(rows[0]);
    for (int number = 1; const Row& row : rows) {
        if (countPieces(row) != width)
            refuse(piecesIn(row)[0].token,
                   say("The rows differ in length: row 1 has %1 and row %2 has %3. Write every "
                       "cell, with the gap as 0 or _.",
                       width, number, countPieces(row)));
        ++number;
    }
}

std::optional<Grid> gridOf(int cells, std::optional<Grid> expected) {
    if (expected && expected->cells() == cells) return expected;
    for (int side = smallestSide; side <= largestSide; ++side)
        if (side * side == cells) return Grid{side, side};
    return {};
}

/// Korf numbers his boards of 16, and Princeton's files begin with the size.
bool beginsWithExtraNumber(const std::vector<Piece>& pieces) {
    const int first = pieces[0].number;
    const auto rest = std::ssize(pieces) - 1;
    return (rest == 16 && first != blank) ||
           (first >= smallestSide && first <= largestSide && rest == first * first);
}

[[noreturn]] void refuseCount(const std::vector<Piece>& pieces, std::optional<Grid> expected) {
    const int count = static_cast<int>(pieces.size());
    int missing = blank;
    while (missing < mostCells && std::ranges::count(pieces, missing, &Piece::number) > 0)
        ++missing;
    if (count > mostCells)
        throw InputError(say("It has %1 cells, but the largest board is 5x5.", writeCount(count)));
    if (missing == blank && gridOf(count + 1, expected))
        throw InputError(
            say("It has %1 tiles, but the gap is missing. Write it as 0 or _.", count));
    if (missing < count && gridOf(count + 1, expected))
        throw InputError(say("It has only %1 cells, and %2 is missing.", count, missing));
    if (expected)
        throw InputError(say("A %1 board has %2 cells, but this has %3.", writeGrid(*expected),
                             expected->cells(), count));
    throw InputError(say("A square board has 4, 9, 16 or 25 cells, but this has %1. For another "
                         "shape, put / between the rows: 1 2 3 / 4 5 0.",
                         count));
}

State packChecked(std::vector<Piece> pieces) {
    if (std::ranges::count(pieces, blank, &Piece::number) == 0)
        for (Piece& piece : pieces)
            if (piece.number == std::ssize(pieces)) piece.number = blank;
    expectEachOnce(pieces, blank,
                   [](int tile) { return tile == blank ? say("the gap") : writeNumber(tile); });
    std::vector<int> tiles(pieces.size());
    std::ranges::transform(pieces, tiles.begin(), &Piece::number);
    return pack(tiles);
}

/// "1234 5678" is two rows with 8 for the blank, or three with a space for it.
bool spaceMayBeBlank(const std::vector<Row>& rows) {
    if (rows.size() != 2 || hasBlank(flattened(rows)) || countPieces(rows[0]) != 4) return false;
    const Token before = piecesIn(rows[0]).back().token;
    const Token after = piecesIn(rows[1]).front().token;
    return after.spaced && after.line == before.line && after.column == before.column + 2;
}

} // namespace

WrittenBoard::WrittenBoard(std::string_view text) {
    Scanner scanner = skipBoardTitles(Scanner(text));
    shape_ = takeGameSize(scanner);
    WrittenRows written = splitIntoRows(withoutRuledLines(takeState(scanner)));
    takeSizeLine(written);
    arrange(written);
}

void WrittenBoard::takeSizeLine(WrittenRows& written) {
    std::vector<Row>& rows = written.rows;
    if (shape_ || rows.size() < 2 || countPieces(rows[0]) != 1 || countPieces(rows[1]) == 1) return;
    const int side = piecesIn(rows[0])[0].number;
    // Above rows of two, a number that comes only once is a tile beside an empty cell.
    const bool comesOnce = std::ranges::count(piecesIn(flattened(rows)), side, &Piece::number) == 1;
    if (side < smallestSide || (comesOnce && countPieces(rows[1]) == 2)) return;
    shape_ = checkedGrid(side, side);
    rows.erase(rows.begin());
}

void WrittenBoard::arrange(WrittenRows& written) {
    const std::vector<Row>& rows = written.rows;
    const Row widest = std::ranges::max(rows, {}, countPieces);
    if (rows.size() == 1 || countPieces(widest) == 1) {
        cells_ = flattened(rows);
        return;
    }
    if (!hasBlank(flattened(rows))) fillEmptyCell(written);
    cells_ = withoutEmptyCells(flattened(rows));
    const bool rectangular = std::ssize(cells_) == std::ssize(rows) * countPieces(widest);
    if (written.wrapped && (!rectangular || countPieces(widest) > largestSide)) return;

    expectEqualRows(rows);
    if (spaceMayBeBlank(rows))
        throw InputError(say("It is not clear where the gap is. Write it as 0 or _."));
    const Grid grid = checkedGrid(static_cast<int>(rows.size()), countPieces(rows[0]));
    if (shape_ && *shape_ != grid)
        throw InputError(say("It begins by giving the size %1, but its rows make a %2 board.",
                             writeGrid(*shape_), writeGrid(grid)));
    shape_ = grid;
}

Board WrittenBoard::settle(std::optional<Grid> expected) const {
    if (shape_) expected = shape_;
    std::vector<Piece> pieces = piecesIn(cells_);
    const auto grid = [&] { return gridOf(static_cast<int>(pieces.size()), expected); };
    if (!grid() && !hasBlank(cells_) && gridOf(countPieces(cells_) + 1, expected))
        pieces = piecesIn(fillEmptyCell(cells_).value_or(cells_));
    if (!grid() && !shape_ && beginsWithExtraNumber(pieces)) pieces.erase(pieces.begin());

    const auto found = grid();
    if (!found || (shape_ && found != shape_)) refuseCount(pieces, expected);
    return {*found, packChecked(pieces)};
}

Grid checkedGrid(int rows, int columns) {
    const Grid grid{rows, columns};
    if (std::min(rows, columns) < smallestSide || std::max(rows, columns) > largestSide)
        throw InputError(say("A board may be from 2x2 to 5x5, but not %1.", writeGrid(grid)));
    return grid;
}

std::string writeGrid(Grid grid) {
    return std::to_string(grid.rows) + "x" + std::to_string(grid.columns);
}

} // namespace statewalk::tiles
