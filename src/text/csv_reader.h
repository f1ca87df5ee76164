#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace statewalk {

struct CsvRow {
    int line = 0;                   ///< where it begins, from 1
    std::vector<std::string> cells; ///< trimmed, and without the empty ones at the end

    /// Empty where the row has no such column.
    [[nodiscard]] std::string_view cell(int column) const {
        return column >= 0 && column < std::ssize(cells) ? cells[column] : std::string_view();
    }
};

/// Reads decoded text as spreadsheets save it. It passes over empty rows, and over comments:
/// lines that begin with # or %, unless a digit follows or they begin with an error value.
/// The text must outlive it.
class CsvReader {
public:
    /// What parts the cells, in one country or another.
    static constexpr std::string_view separators = "\t;,";

    /// A space as the separator stands for any run of spaces.
    CsvReader(std::string_view text, char separator, int firstLine = 1)
        : rest_(text), separator_(separator), line_(firstLine) {}

    /// Empty after the last row. Throws InputError.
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

bool isCommentLine(std::string_view line);

/// The length of the error value, such as #N/A, that a spreadsheet has left at the front of the
/// text, or 0. As a comment it would silently hide its row.
std::size_t cellErrorAt(std::string_view text);
/// Throws InputError if there is one.
void expectNoCellError(std::string_view text, int line);

/// Throws an InputError that begins with the line's number, unless that is 0.
[[noreturn]] void refuseLine(int line, const std::string& why);

/// A finite number with a decimal point or a decimal comma, whatever the locale.
std::optional<double> readDecimal(std::string_view text);

} // namespace statewalk
