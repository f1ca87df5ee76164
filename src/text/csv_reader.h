#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace statewalk {

/// One row of a CSV file.
struct CsvRow {
    int line = 0;                   ///< the line on which the row begins, counted from 1
    std::vector<std::string> cells; ///< trimmed; empty cells at the end of the row are left out

    /// The text in a column, counted from 0. Empty if the row has no such column.
    [[nodiscard]] std::string_view cell(int column) const {
        return column >= 0 && column < std::ssize(cells) ? cells[column] : std::string_view();
    }
};

/// A reader of CSV as spreadsheets save it, one row at a time. The text must come from
/// decodeText(), and must outlive the reader.
class CsvReader {
public:
    /// The characters that separate cells. Which one a spreadsheet uses depends on the country.
    static constexpr std::string_view separators = "\t;,";

    /// If `separator` is a space, any run of spaces separates two cells.
    CsvReader(std::string_view text, char separator, int firstLine = 1)
        : rest_(text), separator_(separator), line_(firstLine) {}

    /// The next row that is neither empty nor a comment, or nothing at the end of the text. Throws
    /// InputError.
    std::optional<CsvRow> next();
    /// The next row, even if it is empty or looks like a comment. Throws InputError.
    CsvRow takeRow();
    /// The line on which the next row begins.
    [[nodiscard]] int line() const { return line_; }

private:
    std::string takeCell();
    std::string takeQuoted();

    std::string_view rest_;
    char separator_;
    int line_;
};

/// Whether a line is a comment: it begins with # or %, and no digit follows that character.
bool isCommentLine(std::string_view line);

/// The length of the spreadsheet error value, such as #N/A, that the text begins with, or 0 if
/// there is none. Such a value must not be mistaken for a comment, which would hide its row.
std::size_t cellErrorAt(std::string_view text);
/// Throws InputError if the text begins with a spreadsheet error value, such as #N/A.
void expectNoCellError(std::string_view text, int line);

/// Throws an InputError that says "Line N: " and then `why`. If `line` is 0, it says only `why`.
[[noreturn]] void refuseLine(int line, const std::string& why);

/// Reads a finite number with a decimal point or a decimal comma, whatever the locale. Returns
/// nothing for any other text.
std::optional<double> readDecimal(std::string_view text);

} // namespace statewalk
