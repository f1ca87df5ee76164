// An adjacency matrix as rows of text, with or without names along its top and its side.

#include "puzzles/graph/formats/decimal_marks.h"
#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/formats/list_remarks.h"
#include "puzzles/graph/formats/listed_edges.h"
#include "puzzles/graph/formats/matrix.h"
#include "text/csv_reader.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <algorithm>
#include <utility>

namespace statewalk::graph {
namespace {

constexpr std::size_t mostMatrixLines = 16'384; // as many as a spreadsheet has columns

/// A line's first cell may be empty, so the lines are not trimmed. Empty if there are too many.
std::vector<Line> matrixLinesOf(std::string_view text) {
    std::vector<Line> lines;
    for (int number = 1; !text.empty(); ++number) {
        const Line line{number, text.substr(0, text.find('\n'))};
        text.remove_prefix(std::min(line.text.size() + 1, text.size()));
        const bool blank = line.text.find_first_not_of(" \t,;") == std::string_view::npos;
        const bool ruled = line.text.find("--") != std::string_view::npos &&
                           line.text.find_first_not_of(" \t|+-:") == std::string_view::npos;
        if (!blank && !ruled && !isCommentLine(trimmed(line.text)) && !isRemark(line))
            lines.push_back({line.number, line.text.substr(0, line.text.find(" # "))});
        if (lines.size() > mostMatrixLines) return {};
    }
    return lines;
}

Cells matrixCellsOf(const Line& line, char separator) {
    std::string text(line.text);
    if (separator == '|' && trimmed(text).starts_with('|')) text.erase(0, text.find('|') + 1);
    if (separator == ' ')
        std::ranges::replace_if(text, [](char mark) { return mark == '\t' || mark == '|'; }, ' ');
    try {
        return CsvReader(text, separator, line.number).takeRow().cells;
    } catch (const InputError&) {
        return {};
    }
}

/// One way in which lines may be laid out as a matrix.
struct MatrixLayout {
    char separator = ' ';
    bool namesOnTop = false;
    bool namesAtSide = false;
    std::size_t linesAbove = 0; ///< a title and the number of nodes
};

/// The names along the top, without the corner. Empty if they are not `side` names.
Cells namesOnTop(const Line& line, const MatrixLayout& layout, std::size_t side) {
    Cells names = matrixCellsOf(line, layout.separator);
    if (layout.namesAtSide && names.size() == side + 1 && !readDecimal(names[0]))
        names.erase(names.begin());
    const bool numbers = std::ranges::any_of(names, isMatrixCell);
    if (names.size() != side || (numbers && (!layout.namesAtSide || side < 3))) return {};
    return names;
}

/// Puts the rows in the order of the columns. Returns false unless each column has its row.
bool sortRows(Matrix& matrix, const Cells& atSide) {
    std::unordered_map<std::string_view, Matrix::Row*> byName;
    for (std::size_t row = 0; row < atSide.size(); ++row)
        byName.emplace(atSide[row], &matrix.rows[row]);
    if (byName.size() != matrix.names.size()) return false;
    std::vector<Matrix::Row> sorted;
    sorted.reserve(byName.size());
    for (const std::string& name : matrix.names)
        sorted.push_back(std::move(*byName.at(name)));
    matrix.rows = std::move(sorted);
    return true;
}

/// Reads the lines as a matrix, if they have this layout. If the same names stand along the top
/// and the side, it is surely one, and a faulty cell is left for the builder to refuse.
std::optional<Matrix> matrixWith(std::span<const Line> lines, const MatrixLayout& layout) {
    const bool named = layout.namesOnTop && layout.namesAtSide;
    const std::size_t above = layout.linesAbove + (layout.namesOnTop ? 1 : 0);
    if (lines.size() < above + (named ? 2 : 3)) return {};
    const std::size_t side = lines.size() - above;
    Matrix matrix;
    if (layout.namesOnTop) matrix.names = namesOnTop(lines[above - 1], layout, side);
    if (layout.namesOnTop && matrix.names.empty()) return {};

    Cells atSide;
    std::size_t edges = 0;
    for (const Line& line : lines.subspan(above)) {
        Cells cells = matrixCellsOf(line, layout.separator);
        if (layout.namesAtSide) {
            if (cells.empty() || (!named && isMatrixCell(cells[0]))) return {};
            if (cells[0].ends_with(':')) cells[0].pop_back();
            if (named && std::ranges::find(matrix.names, cells[0]) == matrix.names.end()) return {};
            atSide.push_back(cells[0]);
            cells.erase(cells.begin());
        }
        // Only a separator shows that the last cells of a row are empty.
        const auto columns =
            std::ranges::count(line.text, layout.separator) + (layout.namesAtSide ? 0 : 1);
        const bool endsEmpty =
            layout.separator != ' ' && (named || std::cmp_greater_equal(columns, side));
        if (cells.size() > side || (cells.size() < side && !endsEmpty)) return {};
        if (!named && !std::ranges::all_of(cells, isMatrixCell)) return {};
        Matrix::Row& row = matrix.rows.emplace_back(line.number);
        for (int column = 0; const std::string& cell : cells)
            row.add(column++, cell);
        edges += row.costs.size();
        expectRoomForEdge(edges / 3, line.number); // a two-way edge fills two cells
    }
    if (named) return sortRows(matrix, atSide) ? std::optional(std::move(matrix)) : std::nullopt;
    if (layout.namesAtSide) matrix.names = atSide;
    if (edges == 0 || !matrix.hasFewLoops()) return {};
    return matrix;
}

bool isNumberOfRows(const Line& line, const Matrix& matrix) {
    const Cells words = wordsOf(line.text, " \t,;x");
    return words.size() <= 2 && std::ranges::all_of(words, [&](const std::string& word) {
               return readWholeNumber(word) == std::ssize(matrix.rows);
           });
}

/// A title has words, and is no row that went wrong.
bool mayHeadMatrix(const Line& line, const Matrix& matrix) {
    const Cells words = wordsOf(line.text, " \t,;|");
    const auto numbers = std::ranges::count_if(words, isMatrixCell);
    const auto names = std::ranges::count_if(words, [&](const std::string& word) {
        return std::ranges::find(matrix.names, word) != matrix.names.end();
    });
    const bool allNames =
        std::ranges::all_of(words, [](const auto& word) { return word.size() < 3; });
    return isNumberOfRows(line, matrix) || (2 * numbers <= std::ssize(words) && numbers < 2 &&
                                            !allNames && 2 * names <= std::ssize(words));
}

struct FoundMatrix {
    Matrix matrix;
    MatrixLayout layout;
    std::vector<Line> above;
};

std::optional<FoundMatrix> findMatrix(std::string_view text) {
    const std::vector<Line> lines = matrixLinesOf(text);
    for (const std::size_t linesAbove : {0, 1, 2})
        for (const char separator : {'\t', ';', ',', '|', ' '})
            for (const int names : {3, 2, 1, 0}) {
                const MatrixLayout layout{separator, (names & 1) != 0, (names & 2) != 0,
                                          linesAbove};
                auto matrix = matrixWith(lines, layout);
                if (!matrix) continue;
                const std::vector<Line> above(lines.begin(), lines.begin() + linesAbove);
                if (std::ranges::all_of(
                        above, [&](const Line& line) { return mayHeadMatrix(line, *matrix); }))
                    return {{std::move(*matrix), layout, above}};
            }
    return {};
}

} // namespace

bool isMatrixText(std::string_view text) {
    try {
        const auto found = findMatrix(text);
        if (!found) return false;
        // A table of nodes has a header too, and its first column may hold any names.
        const bool named = found->layout.namesOnTop && found->layout.namesAtSide;
        return (named && found->matrix.rows.size() > 3) || !separatorOfTables(text);
    } catch (const InputError&) {
        return true; // it has too many edges, as reading it will say
    }
}

void readMatrixText(std::string_view text, Builder& builder) {
    const auto found = findMatrix(text);
    if (!found) return;
    const auto& [matrix, layout, above] = *found;
    for (const Line& line : above)
        if (!isNumberOfRows(line, matrix)) builder.passOverTitle(line.number, trimmed(line.text));
    addMatrix(matrix, builder);
    DecimalMarks marks(layout.separator);
    for (const Matrix::Row& row : matrix.rows)
        for (const auto& [column, cost] : row.costs)
            marks.noteAmount(cost, row.line);
    for (const Line& line : linesOf(text))
        if (isRemark(line)) readRemark(line, builder, marks);
    marks.settle(builder);
}

} // namespace statewalk::graph
