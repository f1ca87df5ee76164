#include "lessons/marking/csv_records.h"

#include "text/csv_reader.h"
#include "text/input_error.h"

#include <algorithm>

namespace statewalk {

std::optional<std::string_view> soundRecord(std::string_view text, char separator) {
    const std::string cellEnds{separator, '\n'};
    const auto letterAt = [&](std::size_t at) { return at < text.size() ? text[at] : '\n'; };
    for (std::size_t at = 0;; ++at) {
        at = text.find_first_not_of(' ', at);
        const bool quoted = letterAt(at) == '"';
        while (letterAt(at) == '"') { // a doubled mark closes the cell and opens it again
            at = text.find('"', at + 1);
            if (at == std::string_view::npos) return {};
            ++at;
        }
        at = quoted ? text.find_first_not_of(' ', at) : text.find_first_of(cellEnds, at);
        if (letterAt(at) == '\n') return text.substr(0, at);
        if (letterAt(at) != separator) return {};
    }
}

Cells cellsOfRecord(std::string_view record, char separator) {
    std::string mended(record);
    if (std::ranges::count(mended, '"') % 2 == 1 && !soundRecord(record, separator))
        mended.erase(mended.rfind('"'), 1);
    try {
        return CsvReader(mended, separator).takeRow().cells;
    } catch (const InputError&) {
        return {std::string(record)};
    }
}

} // namespace statewalk
