#include "print/table_formats.h"

#include "files/cell_guard.h"
#include "text/message.h"
#include "text/strings.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <iterator>

namespace statewalk::print {
namespace {

/// The text without control characters, which would end a cell or a row.
QString onOneLine(const std::string& text) {
    QString line = QString::fromStdString(text);
    for (QChar& letter : line)
        if (letter.category() == QChar::Other_Control) letter = ' ';
    return line;
}

std::string inHtml(const std::string& text) {
    return onOneLine(text).toHtmlEscaped().toStdString();
}

std::string inMarkdown(const std::string& text) {
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|~&$]))");
    return onOneLine(text).replace(markup, R"(\\1)").toStdString();
}

/// Writes each value with `escape`, and puts `before` and `after` round any that is struck out.
template <class Escape>
std::string markUp(const WrittenTable::Cell& cell, const WrittenTable::Column& column,
                   Escape escape, const char* before, const char* after) {
    return join(cell, column.separator(), [&](const WrittenTable::Value& value) {
        return value.struckOut ? before + escape(value.text) + after : escape(value.text);
    });
}

/// The notes of a table in plain text, which has to explain its tildes.
std::string plainNotes(const WrittenTable& table) {
    bool anyStruckOut = false;
    for (const WrittenTable::Row& row : table.rows)
        for (const WrittenTable::Cell& cell : row)
            anyStruckOut |= std::ranges::any_of(cell, &WrittenTable::Value::struckOut);
    std::string text = "\n";
    for (const std::string& note : table.notes)
        text += onOneLine(note).toStdString() + '\n';
    return anyStruckOut ? text + say("A value between two ~ signs is struck out.") + '\n' : text;
}

/// Breaks a long list between its values.
QStringList linesOfCell(const WrittenTable::Cell& cell, const WrittenTable::Column& column) {
    constexpr int width = 44;
    QStringList lines{QString()};
    for (const WrittenTable::Value& value : cell) {
        const QString text = QString::fromStdString(plainCell({value}, column));
        if (!lines.back().isEmpty()) {
            lines.back() += column.separator();
            if (lines.back().size() + text.size() > width) lines.append(QString());
        }
        lines.back() += text;
    }
    return lines;
}

Cell cellForCsv(const WrittenTable::Cell& cell, const WrittenTable::Column& column) {
    std::string text = plainCell(cell, column);
    bool isNumber = false;
    const double number = column.isNumber ? QString::fromStdString(text).toDouble(&isNumber) : 0;
    return isNumber ? Cell{text, number} : Cell{{}, std::move(text)};
}

} // namespace

std::string plainCell(const WrittenTable::Cell& cell, const WrittenTable::Column& column) {
    const auto plain = [](const std::string& text) { return onOneLine(text).toStdString(); };
    return markUp(cell, column, plain, "~", "~");
}

std::string tableAsText(const WrittenTable& table) {
    std::vector<std::vector<QStringList>> rows(table.rows.size() + 1);
    std::vector<qsizetype> widths(table.columns.size());
    for (std::size_t i = 0; i < widths.size(); ++i)
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const WrittenTable::Column& column = table.columns[i];
            rows[row].push_back(linesOfCell(
                row == 0 ? WrittenTable::Cell{{column.title}} : table.rows[row - 1][i], column));
            for (const QString& line : std::as_const(rows[row].back()))
                widths[i] = std::max(widths[i], line.size());
        }
    std::string text;
    for (const std::vector<QStringList>& cells : rows)
        for (int line = 0; line < std::ranges::max(cells, {}, &QStringList::size).size(); ++line) {
            for (std::size_t i = 0; i < cells.size(); ++i)
                text += cells[i].value(line).leftJustified(widths[i] + 2).toStdString();
            text.erase(text.find_last_not_of(' ') + 1);
            text += '\n';
        }
    return text + plainNotes(table);
}

std::string tableWithTabs(const WrittenTable& table) {
    std::string text = join(table.columns, "\t", &WrittenTable::Column::title) + '\n';
    for (const WrittenTable::Row& row : table.rows)
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string cell = plainCell(row[i], table.columns[i]);
            // A spreadsheet reads on from an opening quotation mark, into the next cells.
            if (looksLikeFormula(cell) || cell.starts_with('"')) text += '\'';
            text += cell + (i + 1 < row.size() ? '\t' : '\n');
        }
    return text + plainNotes(table);
}

std::string tableAsHtml(const WrittenTable& table) {
    // These tell Excel and LibreOffice that a cell is text, and neither a formula nor a date.
    const std::string textCell = R"(<td style='mso-number-format:"\@"' sdnum="1033;0;@">)";
    std::string html =
        "<html><head><meta charset=\"utf-8\"></head><body>\n"
        R"(<table border="1" cellspacing="0" cellpadding="4" style="border-collapse:collapse">)"
        "\n<tr>";
    for (const WrittenTable::Column& column : table.columns)
        html += "<th>" + inHtml(column.title) + "</th>";
    html += "</tr>\n";
    for (const WrittenTable::Row& row : table.rows) {
        html += "<tr>";
        for (std::size_t i = 0; i < row.size(); ++i)
            html += (table.columns[i].isNumber && row[i].size() == 1 ? "<td>" : textCell) +
                    markUp(row[i], table.columns[i], inHtml, "<s>", "</s>") + "</td>";
        html += "</tr>\n";
    }
    html += "</table>\n";
    for (const std::string& note : table.notes)
        html += "<p>" + inHtml(note) + "</p>\n";
    return html + "</body></html>\n";
}

std::string tableAsMarkdown(const WrittenTable& table) {
    std::string text = "|";
    std::string rule = "|";
    for (const WrittenTable::Column& column : table.columns) {
        text += ' ' + inMarkdown(column.title) + " |";
        rule += "---|";
    }
    text += '\n' + rule + '\n';
    for (const WrittenTable::Row& row : table.rows) {
        for (std::size_t i = 0; i < row.size(); ++i)
            text += "| " + markUp(row[i], table.columns[i], inMarkdown, "~~", "~~") + ' ';
        text += "|\n";
    }
    for (const std::string& note : table.notes)
        text += '\n' + inMarkdown(note) + '\n';
    return text;
}

Table tableForCsv(const Trace& trace, TableForm form, int cursor, const Progress& progress) {
    constexpr int mostValuesInColumn = 1'000'000;
    const int mostInCell =
        std::clamp(mostValuesInColumn / (trace.visitsBegunBy(cursor) + 1), 5, 1000);
    const auto source = TraceTable::of(trace, form, mostInCell);
    const std::vector<WrittenTable::Column> columns = source->columns();
    Table table{.notes = source->notes(cursor)};
    for (const WrittenTable::Column& column : columns)
        table.columns.push_back({column.key, column.title});
    const int count = source->rowCount(cursor);
    for (int row = 0; row < count; ++row) {
        if (row % 256 == 0) progress.report(static_cast<double>(row) / count);
        std::ranges::transform(source->row(row, cursor), columns,
                               std::back_inserter(table.rows.emplace_back()), cellForCsv);
    }
    return table;
}

} // namespace statewalk::print
