#pragma once

#include "puzzles/tiles/board.h"
#include "puzzles/tiles/formats/written_rows.h"

namespace statewalk::tiles {

/// A board as somebody wrote it. A plain list of tiles has no shape, so reading takes two steps:
/// the constructor, and then settle(). Both throw InputError.
class WrittenBoard {
public:
    /// Reads a decoded text, which must outlive this object.
    explicit WrittenBoard(std::string_view text);

    /// The shape that the text gives. Empty for a plain list.
    [[nodiscard]] std::optional<Grid> shape() const { return shape_; }
    /// Returns the finished board. A plain list takes the expected shape if it fits, and is square
    /// otherwise.
    [[nodiscard]] Board settle(std::optional<Grid> expected) const;

private:
    void takeSizeLine(WrittenRows& written);
    void arrange(WrittenRows& written);

    std::optional<Grid> shape_;
    Row cells_;
};

/// Throws InputError unless each side is within the limits.
Grid checkedGrid(int rows, int columns);

/// Writes a board's shape, such as "2x3".
std::string writeGrid(Grid grid);

} // namespace statewalk::tiles
