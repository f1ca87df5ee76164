#include "puzzles/graph/formats/csv_columns.h"

#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>
#include <array>

namespace statewalk::graph {
namespace {

constexpr int mostColumnsOfEstimates = 100; // the builder refuses far fewer, and says so

bool mayBeHeader(const CsvRow& row) {
    const auto isNumber = [](const std::string& cell) { return readDecimal(cell).has_value(); };
    return row.cells.size() >= 2 && std::none_of(row.cells.rbegin(), row.cells.rend(), isNumber);
}

int findColumn(const CsvRow& header, std::initializer_list<std::string_view> headings) {
    for (const std::string_view heading : headings)
        for (int column = 0; column < std::ssize(header.cells); ++column) {
            const std::string_view cell = header.cell(column); // perhaps "Cost (km)"
            if (lowerCase(cell.substr(0, cell.find_first_of(" (_"))) == heading) return column;
        }
    return -1;
}

std::vector<Columns::Estimates> findEstimates(const CsvRow& header) {
    static const TextPattern plain(R"(\A(h|h ?\(n\)|estimates?|heuristic)\z)");
    static const TextPattern numbered(R"(\A(h|estimate|heuristic)[ _-]?\d+(\(n\))?\z)");
    // Such a column may hold only notes, if it follows another. Then its cells must decide.
    static const TextPattern likely(R"(\A((h|estimate|heuristic)[ (_-].*|straight-line)\z)");
    std::vector<Columns::Estimates> found;
    const int usual = findColumn(header, {"h", "estimate", "heuristic"});
    const auto consider = [&](int column) {
        const std::string heading = lowerCase(header.cell(column));
        if (heading.starts_with(heuristicHeading))
            found.push_back({column, heading.substr(heuristicHeading.size())});
        else if (found.empty() && plain.isIn(heading))
            found.push_back({column, ""});
        else if (numbered.isIn(heading) || (found.empty() && likely.isIn(heading)))
            found.push_back({column, heading});
    };
    if (usual >= 0) consider(usual);
    for (int column = 0; column < std::ssize(header.cells); ++column)
        if (column != usual && found.size() < mostColumnsOfEstimates) consider(column);
    return found;
}

} // namespace

Columns::Columns(const CsvRow& header)
    : count(static_cast<int>(header.cells.size())), from(findColumn(header, {"from", "source"})),
      to(findColumn(header, {"to", "target", "destination"})),
      cost(findColumn(header,
                      {"cost", "weight", "distance", "length", "km", "miles", "time", "minutes"})),
      direction(findColumn(header, {"direction", "directed", "one-way", "type"})),
      node(findColumn(header, {"node", "name", "state", "city", "town", "id"})),
      x(findColumn(header, {"x"})), y(findColumn(header, {"y"})),
      role(findColumn(header, {"role"})) {
    if (node >= 0 && !ofEdges()) estimates = findEstimates(header);
}

void Columns::addOtherEstimates(const CsvRow& header, CsvReader rows) {
    static const TextPattern noEstimate(
        R"(\A(id|no\.?|number|index|x|y|z|lat\w*|lo?ng?|longitude)?\z)");
    std::vector<int> others;
    for (int column = 0; column < std::min(count, mostColumnsOfEstimates); ++column)
        if (!uses(column) && !noEstimate.isIn(header.cell(column))) others.push_back(column);

    std::vector<bool> filled(count);
    while (!others.empty()) {
        const auto row = rows.next();
        if (!row || asHeader(*row)) break;
        std::erase_if(others, [&](int column) {
            if (row->cell(column).empty()) return false;
            filled[column] = true;
            return readDecimal(row->cell(column)).value_or(-1) < 0;
        });
    }
    for (const int column : others)
        if (filled[column]) estimates.push_back({column, header.cells[column]});
}

bool Columns::uses(int column) const {
    if (ofEdges()) return std::ranges::count(std::array{from, to, cost, direction}, column) > 0;
    return std::ranges::count(std::array{node, x, y, role}, column) > 0 ||
           std::ranges::count(estimates, column, &Estimates::column) > 0;
}

std::optional<Columns> asHeaderOfEstimates(const CsvRow& row, const CsvReader& rows) {
    if (!mayBeHeader(row)) return {};
    Columns columns(row);
    if (columns.node != 0 || columns.cost >= 0) return {};
    columns.addOtherEstimates(row, rows);
    return std::ssize(columns.estimates) == columns.count - 1 ? std::optional(columns)
                                                              : std::nullopt;
}

std::optional<Columns> asHeader(const CsvRow& row) {
    if (!mayBeHeader(row)) return {};
    const Columns columns(row);
    return columns.ofEdges() || columns.ofNodes() ? std::optional(columns) : std::nullopt;
}

} // namespace statewalk::graph
