#pragma once

#include "lessons/marking/csv_records.h"

namespace statewalk {

/// A reader for an answer form that a spreadsheet has squeezed into one column.
///
/// The form is separated by commas. A spreadsheet that expects semicolons puts each whole line into
/// one cell, and answers are then typed at the end of that cell, or in the columns beside it.
class OneColumn {
public:
    /// One row of the spreadsheet, put back into the form's columns.
    struct Row {
        Cells cells;
        bool answersTwice = false; ///< there is an answer in the squeezed cell, and one beside it
        bool hasMore = false;      ///< the columns beside it hold more than a name and an answer
    };

    /// Recognises a squeezed form by its header. Empty unless one cell of the line holds the whole
    /// header of a form.
    static std::optional<OneColumn> fromHeaderLine(std::string_view line);
    /// Recognises a squeezed form by a row that is one quoted cell. The header may look ordinary,
    /// since spreadsheets quote only the cells that need it. Empty for any other row.
    static std::optional<OneColumn> fromQuotedLine(std::string_view line, const Cells& header);

    /// The character that the spreadsheet wrote between its cells.
    [[nodiscard]] char separator() const { return separator_; }
    /// The form's column headings.
    [[nodiscard]] const Cells& header() const { return header_; }
    /// Puts one row of the spreadsheet's cells back into the form's columns. Empty if those cells
    /// do not hold a whole line of the form.
    [[nodiscard]] std::optional<Row> spread(const Cells& outer) const;

private:
    void addCellBeside(Row& row, Cells& answer, std::size_t column, const std::string& cell) const;

    char separator_ = ';';
    Cells header_;           ///< the form's headings
    Cells outerHeader_;      ///< the spreadsheet's headings
    std::size_t column_ = 0; ///< the spreadsheet's column that holds the form
};

} // namespace statewalk
