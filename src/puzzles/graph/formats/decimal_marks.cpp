#include "puzzles/graph/formats/decimal_marks.h"

#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

/// One to three digits, a mark, and three more.
bool mayGroupThousands(std::string_view number) {
    if (number.starts_with('-') || number.starts_with('+')) number.remove_prefix(1);
    return number.size() > 4 && number.size() < 8 && number[0] != '0' &&
           number.find_first_not_of("0123456789") == number.size() - 4 &&
           number.find_last_not_of("0123456789") == number.size() - 4;
}

} // namespace

void DecimalMarks::noteAmount(std::string_view number, int line) {
    if (number.find_first_of(".,") != std::string_view::npos)
        notePosition(number, line);
    else if (const auto whole = readDecimal(number))
        largestWhole_ = std::max(largestWhole_, whole);
}

void DecimalMarks::notePosition(std::string_view number, int line) {
    for (Use& use : uses_) {
        if (number.find(use.mark) == std::string_view::npos || !readDecimal(number)) continue;
        if (!mayGroupThousands(number)) {
            use.forDecimals = true;
            continue;
        }
        if (!use.ambiguous) use.ambiguous = {std::string(number), line};
        if (!use.round && number.ends_with('0')) use.round = {std::string(number), line};
    }
}

std::optional<DecimalMarks::WrittenNumber> DecimalMarks::doubtAbout(const Use& use,
                                                                    const Use& other) const {
    if (separator_ == ',') return use.mark == ',' ? use.ambiguous : std::nullopt;
    if (other.forDecimals) return use.ambiguous;
    if (use.forDecimals) return {};
    // Sheets with semicolons come from countries that write a decimal comma.
    const bool unusual = separator_ == ';' ? use.mark == '.' : largestWhole_ >= 10.0;
    if (unusual || (use.mark == '.' && other.ambiguous)) return use.ambiguous;
    // Whoever writes 3 and not 3.000 would also write 1.2 and not 1.200.
    return largestWhole_ ? use.round : std::nullopt;
}

void DecimalMarks::settle(Builder& builder) const {
    const auto& [point, comma] = uses_;
    for (const auto& doubt : {doubtAbout(point, comma), doubtAbout(comma, point)})
        if (doubt)
            refuseLine(doubt->line,
                       say("The mark in %1 may stand for thousands or decimals. For thousands, "
                           "leave it out. For decimals, use the same mark as in the other "
                           "numbers, and write more or fewer than three digits after it. Or put "
                           "commas between the cells: then a point is always a decimal point.",
                           quote(doubt->number)));
    for (const Use& use : uses_)
        if (use.ambiguous && !use.forDecimals && separator_ != ',')
            builder.note(say("The mark in %1 on line %2 was read as a decimal mark.",
                             quote(use.ambiguous->number), use.ambiguous->line));
}

} // namespace statewalk::graph
