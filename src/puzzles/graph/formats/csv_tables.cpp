#include "puzzles/graph/formats/csv_columns.h"
#include "puzzles/graph/formats/decimal_marks.h"
#include "puzzles/graph/formats/formats.h"
#include "text/csv_reader.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>
#include <utility>

namespace statewalk::graph {
namespace {

constexpr int mostTitleRows = 10;

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// Spaces part a header's cells only where it is nothing but headings: not "Roads from A to B".
bool hasHeader(std::string_view text, char separator) {
    try {
        CsvReader reader(text, separator);
        for (int i = 0; i <= mostTitleRows; ++i) {
            const auto row = reader.next();
            if (!row || (row->cells.size() > 2 && readDecimal(row->cells.back()))) break;
            if (const auto header = asHeader(*row))
                if (separator != ' ' || header->count <= (header->cost < 0 ? 2 : 3)) return true;
        }
    } catch (const InputError&) {
        return false; // with this separator the quotation marks make no sense
    }
    return false;
}

/// A file of estimates may give its columns any headings, if it begins with them.
std::optional<char> separatorOfEstimates(std::string_view text) {
    for (const char separator : CsvReader::separators) {
        try {
            CsvReader reader(text, separator);
            const auto row = reader.next();
            if (row && asHeaderOfEstimates(*row, reader)) return separator;
        } catch (const InputError&) {
            continue; // with this separator the quotation marks make no sense
        }
    }
    return {};
}

std::string_view unguarded(std::string_view cell) {
    const bool guarded = cell.starts_with('\'') && cell.find_first_of(riskyOpenings, 1) == 1;
    return cell.substr(guarded ? 1 : 0);
}

/// A number, perhaps with a currency or a unit, or a time such as 0:20.
bool looksLikeAmount(std::string_view cell) {
    static const TextPattern withUnit(
        R"(^\p{Sc}\s?\d[\d.,]*$|^\d+:\d\d(:\d\d)?$|)"
        R"(^\d[\d.,]*\s?(\p{Sc}|p|k?m|mi|miles?|mins?|minutes?|h|hours?|s|secs?)$)");
    return readDecimal(cell) || withUnit.isIn(cell);
}

class RowReader {
public:
    RowReader(const CsvRow& row, const Columns& columns) : row_(row), columns_(columns) {}

    void noteNumbers(DecimalMarks& marks) const {
        if (columns_.ofEdges()) return marks.noteAmount(number(columns_.cost), row_.line);
        for (const Columns::Estimates& estimates : columns_.estimates)
            marks.noteAmount(number(estimates.column), row_.line);
        marks.notePosition(number(columns_.x), row_.line);
        marks.notePosition(number(columns_.y), row_.line);
    }

    void readInto(Builder& builder) const {
        if (std::ssize(row_.cells) > columns_.count && !isCommentLine(row_.cell(columns_.count)))
            refuse(say("This row has more cells than the header. Put quotation marks round a "
                       "name or a number that holds a comma or a space."));
        if (columns_.ofEdges())
            builder.addEdge(row_.line, name(columns_.from), name(columns_.to), cost(), way());
        else
            readNode(builder);
    }

private:
    [[noreturn]] void refuse(const std::string& why) const { refuseLine(row_.line, why); }

    [[nodiscard]] std::string_view name(int column) const {
        const std::string_view cell = row_.cell(column);
        expectNoCellError(cell, row_.line);
        if (cell.find('\n') != std::string_view::npos &&
            cell.find_first_of(CsvReader::separators) != std::string_view::npos)
            refuse(say("A quotation mark is opened here, and closed only on a later line."));
        return unguarded(cell);
    }

    [[nodiscard]] std::string_view number(int column) const {
        const std::string_view cell = row_.cell(column);
        return trimmed(cell.substr(0, std::min(cell.find(" #"), cell.find(" %"))));
    }

    [[nodiscard]] std::string_view cost() const {
        if (columns_.cost >= 0 && number(columns_.cost).empty())
            refuse(say("This edge has no cost. Each row needs two nodes and a cost."));
        for (int column = 0; columns_.cost < 0 && column < columns_.count; ++column)
            if (column != columns_.from && column != columns_.to && column != columns_.node &&
                column != columns_.direction && looksLikeAmount(row_.cell(column)))
                refuse(
                    say("Is %1 a cost? If so, head its column cost, and write only numbers in it.",
                        quote(row_.cell(column))));
        return number(columns_.cost);
    }

    [[nodiscard]] Builder::Way way() const {
        const std::string word = lowerCase(row_.cell(columns_.direction));
        for (int column = 0; columns_.direction < 0 && column < columns_.count; ++column)
            if (!columns_.uses(column) &&
                isAmong(lowerCase(row_.cell(column)), {"one-way", "one way", "oneway"}))
                refuse(say("%1 stands in a column that is not read. Head that column direction.",
                           quote(row_.cell(column))));
        if (word.empty()) return Builder::Way::Usual;
        if (isAmong(word, {"one-way", "one way", "directed", "yes", "true", "1"}))
            return Builder::Way::One;
        if (isAmong(word, {"two-way", "two way", "both", "undirected", "no", "false", "0"}))
            return Builder::Way::Both;
        refuse(say("%1 is not a direction. Write one-way or two-way.", quote(word)));
    }

    void readNode(Builder& builder) const {
        Builder::Remark remark = placeAndRole();
        for (const auto& [column, heading] : columns_.estimates) {
            const std::string heuristic = builder.addHeuristic(row_.line, heading);
            if (!number(column).empty())
                remark.estimates.emplace_back(heuristic, readEstimate(number(column), row_.line));
        }
        builder.add(std::move(remark));
    }

    [[nodiscard]] Builder::Remark placeAndRole() const {
        Builder::Remark remark{
            .line = row_.line, .node = readName(name(columns_.node), row_.line), .listsNode = true};
        if (!number(columns_.x).empty() || !number(columns_.y).empty())
            remark.place = readPlace(number(columns_.x), number(columns_.y), row_.line);
        const std::string role = lowerCase(row_.cell(columns_.role));
        remark.start = isAmong(role, {"start", "start and goal"});
        remark.goal = isAmong(role, {"goal", "start and goal"});
        if (!role.empty() && !remark.start && !remark.goal)
            refuse(say("%1 is not a role. Write start or goal, or nothing.", quote(role)));
        return remark;
    }

    const CsvRow& row_;
    const Columns& columns_;
};

void noteUnusedColumns(const CsvRow& header, const Columns& columns, Builder& builder) {
    static const TextPattern aboutDirection(R"(^(one|two|both)[-_ ]?ways?\b|^(bi|un)direct)");
    std::vector<std::string> unused;
    for (int column = 0; column < columns.count; ++column) {
        const std::string_view heading = header.cell(column);
        if (columns.uses(column) || heading.empty()) continue;
        if (columns.ofEdges() && columns.direction < 0 && aboutDirection.isIn(heading))
            refuseLine(header.line, say("The column %1 cannot be read. Head it direction, and "
                                        "write one-way or two-way in it.",
                                        quote(heading)));
        unused.push_back(quote(heading));
    }
    constexpr std::size_t mostNamed = 5;
    if (unused.size() > mostNamed) {
        unused.resize(mostNamed);
        unused.emplace_back("...");
    }
    if (unused.size() == 1) builder.note(say("The column %1 was not used.", unused[0]));
    if (unused.size() > 1) builder.note(say("The columns %1 were not used.", join(unused, ", ")));
}

/// A row that was taken for a title or a header must not be about a node.
void expectNoNodeIn(const CsvRow& row, const Builder& builder) {
    if (row.cells.size() < 2) return;
    for (const std::string& cell : {row.cells[0], row.cells[1]})
        if (builder.knows(cell) && (cell == row.cells[0] || !readDecimal(cell)))
            refuseLine(row.line, say("This row names the node %1, but is in no table or looks "
                                     "like a header. Put one header above the rows, and give "
                                     "each edge a cost.",
                                     quote(cell)));
}

/// Under edges without costs, a table whose header is not understood would pass for more edges.
void expectNoOtherHeader(const CsvRow& row) {
    if (isAmong(lowerCase(row.cell(0)), {"node", "name", "state", "city", "town"}))
        refuseLine(row.line, say("This looks like a header, but its columns are not known. A "
                                 "table of nodes has the header node,h or node,x,y."));
}

} // namespace

std::optional<char> separatorOfTables(std::string_view text) {
    for (const char separator : std::string(CsvReader::separators) + ' ')
        if (hasHeader(text, separator)) return separator;
    return {};
}

bool readTables(std::string_view text, Builder& builder) {
    auto separator = separatorOfTables(text);
    if (!separator && builder.inEstimates()) separator = separatorOfEstimates(text);
    if (!separator) return false;

    CsvReader reader(text, *separator);
    DecimalMarks marks(*separator);
    std::optional<Columns> columns;
    std::vector<CsvRow> passedOver;
    int lastLine = 0;
    while (const auto row = reader.next()) {
        const bool afterGap = row->line > std::exchange(lastLine, row->line) + 1;
        if (const auto header = asHeader(*row)) {
            // Without costs, an edge between nodes called source and target looks like a header.
            if (columns && columns->ofEdges() && row->cells.size() == 2 && header->ofEdges())
                passedOver.push_back(*row);
            columns = header;
            if (!header->estimates.empty()) columns->addOtherEstimates(*row, reader);
            noteUnusedColumns(*row, *columns, builder);
        } else if (const auto ofEstimates = builder.inEstimates() && !columns
                                                ? asHeaderOfEstimates(*row, reader)
                                                : std::nullopt) {
            columns = ofEstimates;
        } else if (columns) {
            if (columns->ofEdges() && columns->cost < 0 && afterGap) expectNoOtherHeader(*row);
            const RowReader cells(*row, *columns);
            cells.readInto(builder);
            cells.noteNumbers(marks);
        } else {
            builder.passOverTitle(row->line, join(row->cells, std::string(1, *separator)));
            passedOver.push_back(*row);
        }
    }
    for (const CsvRow& row : passedOver)
        if (*separator != ' ' || row.cells.size() == 2) expectNoNodeIn(row, builder);
    marks.settle(builder);
    return true;
}

} // namespace statewalk::graph
