#include "text/csv_reader.h"

#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace statewalk {
namespace {

constexpr std::size_t mostColumns = 16'384; // as many as a spreadsheet has

void skipSpaces(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
}

} // namespace

std::optional<CsvRow> CsvReader::next() {
    while (!rest_.empty()) {
        skipSpaces(rest_);
        if (isCommentLine(rest_) && cellErrorAt(rest_) == 0)
            rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
        if (CsvRow row = takeRow(); !row.cells.empty()) return row;
    }
    return {};
}

CsvRow CsvReader::takeRow() {
    CsvRow row{line_};
    for (bool more = true; more;) {
        if (row.cells.size() > mostColumns)
            refuseLine(row.line, say("This row has over %1 cells.", writeCount(mostColumns)));
        row.cells.push_back(takeCell());
        more = rest_.starts_with(separator_);
        if (!rest_.empty()) rest_.remove_prefix(1);
    }
    ++line_;
    while (!row.cells.empty() && row.cells.back().empty())
        row.cells.pop_back();
    return row;
}

std::string CsvReader::takeCell() {
    skipSpaces(rest_);
    std::string cell = rest_.starts_with('"') ? takeQuoted() : "";
    const auto end = std::ranges::find_if(
        rest_, [this](char letter) { return letter == separator_ || letter == '\n'; });
    cell.append(rest_.begin(), end);
    rest_ = {end, rest_.end()};
    return std::string(trimmed(cell));
}

std::string CsvReader::takeQuoted() {
    std::string cell;
    for (;;) {
        const std::size_t closing = rest_.find('"', 1);
        if (closing == std::string_view::npos)
            refuseLine(line_, say("A quotation mark is opened but never closed."));
        cell += rest_.substr(1, closing - 1);
        rest_.remove_prefix(closing + 1);
        if (!rest_.starts_with('"')) break;
        cell += '"';
    }
    line_ += static_cast<int>(std::ranges::count(cell, '\n'));
    return cell;
}

bool isCommentLine(std::string_view line) {
    const bool numbered = line.size() > 1 && line[1] >= '0' && line[1] <= '9';
    return (line.starts_with('#') || line.starts_with('%')) && !numbered;
}

std::size_t cellErrorAt(std::string_view text) {
    if (!text.starts_with('#')) return 0;
    for (const std::string_view error :
         {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"})
        if (text.starts_with(error)) return error.size();
    return 0;
}

void expectNoCellError(std::string_view text, int line) {
    if (const std::size_t length = cellErrorAt(text); length > 0)
        refuseLine(line, say("%1 is a spreadsheet's error. Please mend that cell.",
                             quote(text.substr(0, length))));
}

void refuseLine(int line, const std::string& why) {
    throw InputError(line == 0 ? why : say("Line %1: %2", line, why));
}

std::optional<double> readDecimal(std::string_view text) {
    constexpr std::string_view minusSign = "−";
    std::string plain(trimmed(text));
    if (plain.starts_with(minusSign)) plain.replace(0, minusSign.size(), 1, '-');
    if (plain.starts_with('+')) plain.erase(0, 1);
    std::ranges::replace(plain, ',', '.');
    double number = 0;
    const char* end = plain.data() + plain.size();
    const auto read = std::from_chars(plain.data(), end, number);
    if (read.ec != std::errc() || read.ptr != end || !std::isfinite(number)) return {};
    return number + 0.0; // which turns -0 into 0
}

} // namespace statewalk
