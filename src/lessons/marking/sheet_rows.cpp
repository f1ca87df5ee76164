#include "lessons/marking/sheet_rows.h"

#include "lessons/marking/headings.h"
#include "lessons/marking/one_column.h"
#include "puzzles/catalog.h"
#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <utility>

namespace statewalk {
namespace {

constexpr int mostTitleLines = 50;
constexpr int mostAnswerRows = 100'000;

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// Where list separators were typed without quotation marks, a row has too many cells.
void rejoin(Cells& cells, const SheetRows& sheet, std::size_t width, char separator) {
    const auto isOpen = [](const std::string& cell) {
        const auto count = [&](char bracket) { return std::ranges::count(cell, bracket); };
        return count('[') + count('(') > count(']') + count(')');
    };
    const bool movesComeLast = std::cmp_equal(sheet.columns.at("moves") + 1, width);
    Cells joined;
    for (std::size_t spare = cells.size() - std::min(width, cells.size());
         const std::string& cell : cells) {
        const bool belongsBefore =
            spare > 0 && !joined.empty() &&
            (isOpen(joined.back()) || (movesComeLast && joined.size() == width));
        if (belongsBefore) {
            joined.back() += (separator == '\t' ? ',' : separator) + cell;
            --spare;
        } else {
            joined.push_back(cell);
        }
    }
    cells = joined;
}

class SheetCutter {
public:
    explicit SheetCutter(std::string_view text) : rest_(text) {}

    SheetRows cut() {
        findHeader();
        while (!rest_.empty()) {
            CsvRow row = takeRecord();
            const bool comment = row.cells.size() == 1 && isCommentLine(row.cells[0]);
            sheet_.hasMore |= comment;
            if (row.cells.empty() || comment || row.cells == header_) continue;
            if (std::cmp_equal(sheet_.rows.size(), mostAnswerRows))
                throw InputError(
                    say("It has more than the limit of %1 rows.", writeCount(mostAnswerRows)));
            rejoin(row.cells, sheet_, header_.size(), separator_);
            sheet_.rows.push_back(std::move(row));
        }
        return sheet_;
    }

private:
    [[nodiscard]] std::string_view nextLine() const { return rest_.substr(0, rest_.find('\n')); }

    /// Moves on past a record that stands next, and returns the line on which it began.
    int pass(std::string_view record) {
        rest_.remove_prefix(std::min(record.size() + 1, rest_.size()));
        return std::exchange(line_, line_ + 1 + std::ranges::count(record, '\n'));
    }

    void findHeader() {
        while (!rest_.empty() && line_ <= mostTitleLines) {
            if (takeHeader()) return nameColumns();
            sheet_.hasMore |= !trimmed(nextLine()).empty();
            pass(nextLine());
        }
        throw InputError(
            say("No row names the columns. Begin with: pupil,puzzle,start,goal,moves"));
    }

    bool takeHeader() {
        oneColumn_ = OneColumn::fromHeaderLine(nextLine());
        if (oneColumn_) {
            header_ = oneColumn_->header();
            headerLine_ = pass(nextLine());
            return true;
        }
        for (const char separator : CsvReader::separators) {
            for (const auto record : {soundRecord(rest_, separator).value_or(""), nextLine()}) {
                header_ = cellsOfRecord(record, separator);
                if (!looksLikeHeader(header_)) continue;
                separator_ = separator;
                headerLine_ = pass(record);
                return true;
            }
        }
        return false;
    }

    void nameColumns() {
        for (int column = 0; const std::string& heading : header_) {
            // A column that has the very name outranks one with a name like it.
            const std::string name = usualHeading(heading);
            if (name == lowerCase(heading) || !sheet_.columns.contains(name))
                sheet_.columns[name] = column;
            ++column;
        }
        sheet_.hasMore |= sheet_.columns.size() < header_.size();
        if (!sheet_.columns.contains("moves") && sheet_.columns.contains("order")) {
            sheet_.columns["moves"] = sheet_.columns.at("order"); // a trace's answer is its order
            sheet_.columns.erase("order");
        }
        for (const char* needed : {"pupil", "puzzle", "start", "moves"})
            if (!sheet_.columns.contains(needed))
                refuseLine(headerLine_, say("The column %1 is missing.", quote(needed)));
    }

    [[nodiscard]] bool namesPuzzle(const Cells& cells) const {
        const std::size_t column = sheet_.columns.at("puzzle");
        return column < cells.size() &&
               std::ranges::count(catalog(), lowerCase(cells[column]), &PuzzleKind::name) > 0;
    }

    /// How many of these lines would pass for somebody's row.
    [[nodiscard]] int rowsAmong(std::string_view lines) const {
        int rows = 0;
        while (!lines.empty())
            rows += namesPuzzle(cellsOfRecord(takeLine(lines), separator_)) ? 1 : 0;
        return rows;
    }

    std::optional<CsvRow> takeFromOneColumn() {
        const auto layout =
            oneColumn_ ? oneColumn_ : OneColumn::fromQuotedLine(nextLine(), header_);
        const auto record = layout ? soundRecord(rest_, layout->separator()) : std::nullopt;
        if (!layout || !record) return {};
        const Cells outer = cellsOfRecord(*record, layout->separator());
        if (namesPuzzle(outer)) return CsvRow{pass(*record), outer};
        const auto row = layout->spread(outer);
        if (!row || (!oneColumn_ && !namesPuzzle(row->cells))) return {};
        sheet_.hasMore |= row->hasMore;
        if (row->answersTwice)
            sheet_.faults[line_] = say("The row has two answers: one at the end of its first cell, "
                                       "and one beside it. Delete one of them.");
        return CsvRow{pass(*record), row->cells};
    }

    std::optional<CsvRow> takeSoundRecord() {
        const auto record = soundRecord(rest_, separator_);
        if (!record) return {};
        if (record->size() > nextLine().size() && rowsAmong(*record) > 1)
            sheet_.warnings.push_back(
                say("Line %1 has a cell in quotation marks that seems to hold "
                    "other rows. They were not marked.",
                    line_));
        return CsvRow{pass(*record), cellsOfRecord(*record, separator_)};
    }

    /// A quotation mark out of place may reach over several lines, but not over another row.
    std::optional<CsvRow> takeUnsoundRecord() {
        CsvReader reader(rest_, separator_, line_);
        CsvRow row;
        try {
            row = reader.takeRow();
        } catch (const InputError&) {
            return {};
        }
        std::string_view after = rest_;
        takeLine(after);
        for (int line = line_ + 1; line < reader.line(); ++line)
            if (rowsAmong(takeLine(after)) > 0) return {};
        rest_ = after;
        line_ = reader.line();
        return row;
    }

    CsvRow takeRecord() {
        if (auto row = takeFromOneColumn()) return *row;
        if (auto row = takeSoundRecord()) return *row;
        if (auto row = takeUnsoundRecord()) return *row;
        return {line_++, cellsOfRecord(takeLine(rest_), separator_)};
    }

    std::string_view rest_;
    int line_ = 1;
    char separator_ = ',';
    Cells header_;
    int headerLine_ = 0;
    std::optional<OneColumn> oneColumn_; ///< where the header shows it
    SheetRows sheet_;
};

} // namespace

SheetRows readSheetRows(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    return SheetCutter(text).cut();
}

} // namespace statewalk
