#include "lessons/marking/sheet_rows.h"

#include "model/decode.h"
#include "model/input_error.h"
#include "model/message.h"
#include "model/text.h"
#include "puzzles/catalog.h"

#include <algorithm>

namespace statewalk {
namespace {

using Cells = std::vector<std::string>;
constexpr int mostTitleLines = 50;
constexpr int mostAnswerRows = 100'000;

std::string usualName(const std::string& heading) {
    static const std::map<std::string, std::string> synonyms{
        {"name", "pupil"},         {"student", "pupil"},    {"pupil name", "pupil"},
        {"student name", "pupil"}, {"answer", "moves"},     {"solution", "moves"},
        {"board", "start"},        {"question", "exercise"}};
    const std::string name = lowerCase(heading);
    const auto synonym = synonyms.find(name);
    return synonym == synonyms.end() ? name : synonym->second;
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// A quotation mark that is not closed on this line is taken for a slip, and dropped.
Cells cellsOfLine(std::string_view line, char separator) {
    std::string mended(line);
    if (std::ranges::count(mended, '"') % 2 == 1) mended.erase(mended.rfind('"'), 1);
    try {
        return CsvReader(mended, separator).takeRow().cells;
    } catch (const InputError&) {
        return {std::string(line)};
    }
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
    void findHeader() {
        while (!rest_.empty() && line_ <= mostTitleLines) {
            const std::string_view line = takeLine(rest_);
            ++line_;
            for (const char separator : CsvReader::separators)
                if (takeAsHeader(line, separator)) return;
        }
        throw InputError(
            say("No row names the columns. Begin with: pupil,puzzle,start,goal,moves"));
    }

    bool takeAsHeader(std::string_view line, char separator) {
        separator_ = separator;
        header_ = cellsOfLine(line, separator);
        sheet_.columns.clear();
        for (int column = 0; const std::string& heading : header_) {
            // A column that has the very name outranks one with a name like it.
            const std::string name = usualName(heading);
            if (name == lowerCase(heading) || !sheet_.columns.contains(name))
                sheet_.columns[name] = column;
            ++column;
        }
        const auto has = [this](const char* name) { return sheet_.columns.contains(name); };
        if (has("pupil") + has("puzzle") + has("start") + has("moves") < 3) return false;
        for (const char* needed : {"pupil", "puzzle", "start", "moves"})
            if (!has(needed))
                refuseLine(line_ - 1, say("The column %1 is missing.", quote(needed)));
        return true;
    }

    [[nodiscard]] bool beginsRow(std::string_view line) const {
        const CsvRow row{0, cellsOfLine(line, separator_)};
        const std::string kind = lowerCase(row.cell(sheet_.columns.at("puzzle")));
        return std::ranges::count(catalog(), kind, &PuzzleKind::name) > 0;
    }

    /// A cell in quotation marks may run over several lines, but not over another pupil's row.
    std::optional<CsvRow> takeWholeRecord() {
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
            if (beginsRow(takeLine(after))) return {};
        rest_ = after;
        line_ = reader.line();
        return row;
    }

    CsvRow takeRecord() {
        if (auto row = takeWholeRecord()) return *row;
        return {line_++, cellsOfLine(takeLine(rest_), separator_)};
    }

    std::string_view rest_;
    int line_ = 1;
    char separator_ = ',';
    Cells header_;
    SheetRows sheet_;
};

} // namespace

SheetRows readSheetRows(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    return SheetCutter(text).cut();
}

} // namespace statewalk
