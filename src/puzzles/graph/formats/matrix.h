#pragma once

#include "puzzles/graph/formats/builder.h"

namespace statewalk::graph {

/// Whether a cell of an adjacency matrix stands for no edge, as 0, "-" and "inf" do.
bool meansNoEdge(std::string_view cell);
/// Whether a cell is a number, or stands for no edge.
bool isMatrixCell(std::string_view cell);

/// An adjacency matrix, which keeps only the cells that are edges.
struct Matrix {
    struct Row {
        explicit Row(int number) : line(number) {}

        /// Cells must be added from left to right.
        void add(int column, std::string_view cell);
        /// Empty if there is no edge.
        [[nodiscard]] std::string_view costAt(int column) const;

        int line;
        std::vector<std::pair<int, std::string>> costs; ///< each with its column
    };

    /// Whether the diagonal is empty enough to tell the matrix from any other table of numbers.
    [[nodiscard]] bool hasFewLoops() const;

    std::vector<std::string> names; ///< without any, the nodes are 1, 2, 3 and so on
    std::vector<Row> rows;
};

/// Adds two-way edges if the matrix is symmetric. Otherwise each edge leads from its row to its
/// column. Throws InputError.
void addMatrix(const Matrix& matrix, Builder& builder);

} // namespace statewalk::graph
