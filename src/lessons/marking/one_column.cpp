#include "lessons/marking/one_column.h"

#include "lessons/marking/headings.h"
#include "text/csv_reader.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk {
namespace {

std::optional<char> separatorOutsideQuotes(std::string_view line) {
    std::string outside;
    for (bool quoted = false; const char letter : line) {
        if (letter == '"') quoted = !quoted;
        if (!quoted) outside += letter;
    }
    for (const char separator : CsvReader::separators)
        if (outside.find(separator) != std::string::npos) return separator;
    return {};
}

bool isHeaderOfForm(const Cells& cells) {
    return looksLikeHeader(cells) && usualHeading(cells.back()) == "moves";
}

bool hasOpenQuote(const std::string& text) {
    return std::ranges::count(text, '"') % 2 == 1;
}

} // namespace

std::optional<OneColumn> OneColumn::fromHeaderLine(std::string_view line) {
    OneColumn sheet;
    sheet.separator_ = separatorOutsideQuotes(line).value_or(';');
    sheet.outerHeader_ = cellsOfRecord(line, sheet.separator_);
    for (const std::string& cell : sheet.outerHeader_) {
        sheet.header_ = cellsOfRecord(cell, ',');
        if (isHeaderOfForm(sheet.header_)) return sheet;
        ++sheet.column_;
    }
    return {};
}

std::optional<OneColumn> OneColumn::fromQuotedLine(std::string_view line, const Cells& header) {
    if (!line.starts_with('"') || !isHeaderOfForm(header)) return {};
    OneColumn sheet;
    sheet.separator_ = separatorOutsideQuotes(line).value_or(';');
    sheet.header_ = header;
    const Cells outer = cellsOfRecord(line, sheet.separator_);
    const bool holdsLine = !outer.empty() && std::ranges::count(outer[0], ',') >= 3;
    return holdsLine ? std::optional(sheet) : std::nullopt;
}

std::optional<OneColumn::Row> OneColumn::spread(const Cells& outer) const {
    // A semicolon in a name has cut the line into several cells.
    std::size_t end = column_ + 1;
    std::string line = column_ < outer.size() ? outer[column_] : "";
    while (hasOpenQuote(line) && end < outer.size())
        line += ';' + outer[end++];
    if (hasOpenQuote(line)) return {};
    std::ranges::replace(line, '\n', ' ');

    Row row{cellsOfRecord(line, ',')};
    Cells answer;
    for (std::size_t column = 0; column < outer.size(); ++column)
        if ((column < column_ || column >= end) && !outer[column].empty())
            addCellBeside(row, answer, column, outer[column]);
    if (answer.empty()) return row;
    row.answersTwice = row.cells.size() >= header_.size();
    row.cells.resize(header_.size());
    row.cells.back() = join(answer, ",");
    return row;
}

void OneColumn::addCellBeside(Row& row, Cells& answer, std::size_t column,
                              const std::string& cell) const {
    const std::string heading =
        column < outerHeader_.size() ? usualHeading(outerHeader_[column]) : "";
    const std::size_t pupil = std::ranges::find(header_, "pupil", usualHeading) - header_.begin();
    const bool movesHaveColumn = std::ranges::count(outerHeader_, "moves", usualHeading) > 0;
    if (heading == "pupil" && pupil < row.cells.size())
        row.cells[pupil] = cell;
    else if (heading == "moves" || (heading.empty() && column > column_) ||
             (column == column_ + 1 && !movesHaveColumn))
        answer.push_back(cell);
    else
        row.hasMore = true;
}

} // namespace statewalk
