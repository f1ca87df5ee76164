#pragma once

#include "puzzles/tiles/board.h"
#include "puzzles/tiles/formats/written_rows.h"

namespace statewalk::tiles {

/// A board as somebody wrote it. A plain list of tiles does not say what shape it has, so
/// reading takes two steps. Both throw InputError.
class WrittenBoard {
public:
    /// The decoded text must outlive this.
    explicit WrittenBoard(std::string_view text);

    /// Empty for a plain list.
    [[nodiscard]] std::optional<Grid> shape() const { return shape_; }
    /// A plain list takes the expected shape if it fits, and is square otherwise.
    [[nodiscard]] Board settle(std::optional<Grid> expected) const;

private:
    void takeSizeLine(WrittenRows& written);
    void arrange(WrittenRows& written);

    std::optional<Grid> shape_;
    Row cells_;
};

/// Throws InputError unless each side is within the limits.
Grid checkedGrid(int rows, int columns);

/// "2x3"
std::string writeGrid(Grid grid);

} // namespace statewalk::tiles
