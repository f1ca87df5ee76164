#include "cli/text_table.h"

#include <algorithm>

namespace statewalk::cli {
namespace {

std::size_t characterCount(const std::string& utf8) {
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xc0) != 0x80; });
}

void appendColumn(const Table& table, std::size_t column, std::vector<std::string>& lines) {
    std::vector<std::string> texts{table.columns[column].title};
    for (const auto& row : table.rows)
        texts.push_back(row[column].text.empty() ? "-" : row[column].text);
    const std::size_t width = characterCount(std::ranges::max(texts, {}, characterCount));
    const bool toTheRight = table.columns[column].kind == Column::Kind::Numbers;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string padding(width - characterCount(texts[i]), ' ');
        lines[i] += (toTheRight ? padding + texts[i] : texts[i] + padding) + "  ";
    }
}

} // namespace

std::string writeTextTable(const Table& table) {
    std::vector<std::string> lines(table.rows.size() + 1);
    for (std::size_t column = 0; column < table.columns.size(); ++column)
        if (table.columns[column].kind != Column::Kind::OnlyInFiles)
            appendColumn(table, column, lines);
    std::string text;
    for (const std::string& line : lines)
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    return text;
}

} // namespace statewalk::cli
