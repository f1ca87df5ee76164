#include "puzzles/graph/formats/matrix.h"

#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <array>

namespace statewalk::graph {
namespace {

bool isSymmetric(const Matrix& matrix) {
    for (int from = 0; const Matrix::Row& row : matrix.rows) {
        for (const auto& [to, cost] : row.costs)
            if (readDecimal(matrix.rows[to].costAt(from)) != readDecimal(cost)) return false;
        ++from;
    }
    return true;
}

/// Programs often write 999 or 99999 for "no edge".
void noteNines(const Matrix& matrix, Builder& builder) {
    for (const Matrix::Row& row : matrix.rows)
        for (const auto& [column, cost] : row.costs)
            if (cost.size() > 2 && cost.find_first_not_of('9') == std::string::npos)
                return builder.note(say("%1 was read as a cost. If it means no edge, write 0 or "
                                        "inf in its place.",
                                        quote(cost)));
}

} // namespace

bool meansNoEdge(std::string_view cell) {
    constexpr std::array words{"-",   "–",        "—",      "∞",         "inf",  "infinity",
                               "nan", "math.inf", "np.inf", "numpy.inf", "none", "null"};
    if (cell.empty() || cell == "0") return true;
    if (const auto number = readDecimal(cell)) return number == 0.0;
    return std::ranges::count(words, lowerCase(cell)) > 0;
}

bool isMatrixCell(std::string_view cell) {
    return meansNoEdge(cell) || readDecimal(cell);
}

void Matrix::Row::add(int column, std::string_view cell) {
    if (!meansNoEdge(cell)) costs.emplace_back(column, cell);
}

std::string_view Matrix::Row::costAt(int column) const {
    const auto found =
        std::ranges::lower_bound(costs, column, {}, &std::pair<int, std::string>::first);
    return found != costs.end() && found->first == column ? found->second : std::string_view();
}

bool Matrix::hasFewLoops() const {
    std::size_t loops = 0;
    bool onlyOnes = true;
    for (int node = 0; const Row& row : rows) {
        loops += row.costAt(node++).empty() ? 0 : 1;
        onlyOnes = onlyOnes && std::ranges::all_of(
                                   row.costs, [](const auto& cell) { return cell.second == "1"; });
    }
    // Three numbers a line are an edge list, unless the whole diagonal says otherwise.
    return rows.size() <= 3 ? loops == 0 : onlyOnes || 2 * loops < rows.size();
}

void addMatrix(const Matrix& matrix, Builder& builder) {
    std::vector<std::string> names = matrix.names;
    while (names.size() < matrix.rows.size())
        names.push_back(std::to_string(names.size() + 1));
    for (std::size_t node = 0; node < names.size(); ++node)
        if (builder.addNode(matrix.rows[node].line, names[node]) != static_cast<int>(node))
            refuseLine(matrix.rows[node].line,
                       say("The matrix has two nodes called %1.", quote(names[node])));
    const bool symmetric = isSymmetric(matrix);
    for (int from = 0; const Matrix::Row& row : matrix.rows) {
        for (const auto& [to, cost] : row.costs)
            if (!symmetric || to >= from)
                builder.addEdge(row.line, names[from], names[to], cost,
                                symmetric ? Builder::Way::Both : Builder::Way::One);
        ++from;
    }
    if (matrix.names.empty())
        builder.note(say("It was read as an adjacency matrix, with nodes numbered from 1."));
    if (!symmetric) builder.note(say("Each edge leads from its row to its column."));
    noteNines(matrix, builder);
}

} // namespace statewalk::graph
