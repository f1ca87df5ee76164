#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace statewalk {

/// One entry of a Table.
struct Cell {
    std::string text;                                              ///< what people are shown
    std::variant<std::monostate, bool, double, std::string> datum; ///< the value for CSV and JSON

    static Cell words(const std::string& text) { return text.empty() ? Cell() : Cell{text, text}; }
    static Cell yesOrNo(bool yes);
    /// A number that is shown to the nearest whole number: "181,440".
    static Cell count(double number);
    static Cell decimal(double number, int places);

    [[nodiscard]] std::optional<double> number() const {
        if (const auto* value = std::get_if<double>(&datum)) return *value;
        return {};
    }
    /// How many decimals `text` shows. A file gives the number with at least as many.
    [[nodiscard]] int decimals() const;
};

/// The description of one column of a Table.
struct Column {
    /// How a column is shown. OnlyInFiles is written to CSV and JSON, but not shown to people.
    enum class Kind { Words, Numbers, OnlyInFiles };

    std::string key;   ///< the column's name in CSV and JSON
    std::string title; ///< the heading that people are shown
    Kind kind = Kind::OnlyInFiles;
    std::string help;
    bool quoted = false; ///< the figures are cited from a book, and not measured
};

/// A table of results, which can be written as text, CSV or JSON, or shown in the window.
struct Table {
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
    std::vector<std::string> notes; ///< sentences to show under the table
};

} // namespace statewalk
