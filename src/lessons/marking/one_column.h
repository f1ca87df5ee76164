#pragma once

#include "lessons/marking/csv_records.h"

namespace statewalk {

/// A spreadsheet that splits at semicolons puts each whole line of our form into one cell. The
/// answers are then typed at the end of that cell, or in the columns beside it.
class OneColumn {
public:
    struct Row {
        Cells cells;               ///< in the form's own columns
        bool answersTwice = false; ///< both in the cell and beside it
        bool hasMore = false;      ///< the other columns hold more than a name and an answer
    };

    /// Empty unless one cell of this line holds the whole header of a form.
    static std::optional<OneColumn> fromHeaderLine(std::string_view line);
    /// For a line that is one quoted cell under an ordinary header. Spreadsheets quote only what
    /// they must, and so perhaps not the header. Empty for other lines.
    static std::optional<OneColumn> fromQuotedLine(std::string_view line, const Cells& header);

    /// The spreadsheet's own.
    [[nodiscard]] char separator() const { return separator_; }
    [[nodiscard]] const Cells& header() const { return header_; }
    /// Empty if the form's line cannot be found whole among the spreadsheet's cells.
    [[nodiscard]] std::optional<Row> spread(const Cells& outer) const;

private:
    void addCellBeside(Row& row, Cells& answer, std::size_t column, const std::string& cell) const;

    char separator_ = ';';
    Cells header_;      ///< the form's
    Cells outerHeader_; ///< the spreadsheet's
    std::size_t column_ = 0;
};

} // namespace statewalk
