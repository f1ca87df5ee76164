#include "files/csv.h"

#include "files/cell_guard.h"
#include "files/write_file.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk {
namespace {

std::string writeCell(const Cell& cell) {
    if (const auto number = cell.number())
        return writeRounded(*number, std::max(usualDecimals, cell.decimals()));
    if (const auto* yes = std::get_if<bool>(&cell.datum)) return *yes ? "true" : "false";
    if (const auto* text = std::get_if<std::string>(&cell.datum)) return csvText(*text);
    return "";
}

} // namespace

std::string csvText(std::string_view text) {
    std::string cell = looksLikeFormula(text) ? "'" : "";
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    // Some spreadsheets also split at semicolons and tabs.
    return cell.find_first_of(",;\"\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

std::string writeCsv(const Table& table) {
    const auto heading = [](const Column& column) { return csvText(column.key); };
    std::string text = join(table.columns, ",", heading) + '\n';
    for (const auto& row : table.rows)
        text += join(row, ",", writeCell) + '\n';
    return text;
}

QByteArray csvForSpreadsheets(Table table) {
    for (std::vector<Cell>& row : table.rows)
        for (Cell& cell : row)
            if (auto* text = std::get_if<std::string>(&cell.datum);
                text && mayTurnIntoNumber(*text))
                text->insert(0, "'");
    return "\xef\xbb\xbf" + QByteArray::fromStdString(writeCsv(table));
}

void saveCsv(const Table& table, const QString& path) {
    writeFile(path, csvForSpreadsheets(table));
}

} // namespace statewalk
