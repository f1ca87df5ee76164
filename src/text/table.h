#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace statewalk {

/// One entry of a table, as people read it and as programs do.
struct Cell {
    std::string text;
    std::variant<std::monostate, bool, double, std::string> datum;

    static Cell words(const std::string& text) { return text.empty() ? Cell() : Cell{text, text}; }
    static Cell yesOrNo(bool yes);
    /// Shown to the nearest whole number: "181,440".
    static Cell count(double number);
    static Cell decimal(double number, int places);

    [[nodiscard]] std::optional<double> number() const {
        if (const auto* value = std::get_if<double>(&datum)) return *value;
        return {};
    }
    /// Those of its text. A file gives its number with no fewer.
    [[nodiscard]] int decimals() const;
};

struct Column {
    enum class Kind { Words, Numbers, OnlyInFiles };

    std::string key; ///< in CSV and JSON
    std::string title;
    Kind kind = Kind::OnlyInFiles;
    std::string help;
    bool quoted = false; ///< somebody else's figures
};

/// Results, ready to become text, CSV, JSON or a table in the window.
struct Table {
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
    std::vector<std::string> notes; ///< sentences that belong under it
};

} // namespace statewalk
