#include "lessons/csv.h"

#include "lessons/write_file.h"
#include "model/message.h"
#include "model/text.h"

namespace statewalk {
namespace {

bool looksLikeFormula(std::string_view text) {
    return text.find_first_of("\t\r") == 0 || trimmed(text).find_first_of("=+-@") == 0;
}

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

void saveCsv(const Table& table, const QString& path) {
    writeFile(path, "\xef\xbb\xbf" + QByteArray::fromStdString(writeCsv(table)));
}

} // namespace statewalk
