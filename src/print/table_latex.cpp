#include "print/table_formats.h"

#include "text/strings.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace statewalk::print {
namespace {

std::string inLatex(const std::string& text) {
    static const std::map<QChar, QString> commands{{u'\\', R"(\textbackslash{})"},
                                                   {u'~', R"(\textasciitilde{})"},
                                                   {u'^', R"(\textasciicircum{})"},
                                                   {u'`', R"(\textasciigrave{})"},
                                                   {u'<', R"(\textless{})"},
                                                   {u'>', R"(\textgreater{})"},
                                                   {u'|', R"(\textbar{})"},
                                                   {u'"', R"(\texttt{\char34})"},
                                                   {u'-', "-{}"},
                                                   {u'[', "{[}"},
                                                   {u'/', R"(/\allowbreak{})"},
                                                   {u',', R"(,\allowbreak{})"},
                                                   {u'→', R"($\rightarrow$\allowbreak{})"},
                                                   {u'←', R"($\leftarrow$)"},
                                                   {u'∞', R"($\infty$)"},
                                                   {u'×', R"($\times$)"}};
    QString latex;
    for (const QChar letter : QString::fromStdString(text)) {
        if (QStringView(u"#$%&_{}").contains(letter)) latex += '\\';
        if (const auto command = commands.find(letter); command != commands.end())
            latex += command->second;
        else
            latex += letter.category() == QChar::Other_Control ? ' ' : letter;
    }
    return latex.replace(R"(,\allowbreak{} )", ", ").toStdString();
}

int lettersIn(const std::string& text) {
    return static_cast<int>(QString::fromStdString(text).size());
}

/// How wide each column is, in letters. Narrow columns get what they need, and the rest wrap.
std::vector<int> latexWidths(const WrittenTable& table, int lettersInLine) {
    std::vector<int> widths;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        int width = lettersIn(table.columns[i].title) + 2;
        for (const WrittenTable::Row& row : table.rows)
            width = std::max(width, lettersIn(plainCell(row[i], table.columns[i])) + 1);
        widths.push_back(width);
    }
    // A long list stays wider than a short one, and no column is squeezed below one long word.
    constexpr int longWord = 12;
    const std::vector<int> wishes = widths;
    const auto slack = [&](std::size_t i) { return (widths[i] - longWord) / std::sqrt(wishes[i]); };
    std::vector<std::size_t> columns(widths.size());
    std::iota(columns.begin(), columns.end(), 0);
    const int room = lettersInLine - 2 * static_cast<int>(widths.size());
    while (std::reduce(widths.begin(), widths.end()) > room) {
        const std::size_t roomiest = std::ranges::max(columns, {}, slack);
        --(slack(roomiest) > 0 ? widths[roomiest] : *std::ranges::max_element(widths));
    }
    return widths;
}

/// A line cannot break inside \struckout, so a path is struck out one step at a time.
std::string struckOutInLatex(const std::string& text) {
    static const QRegularExpression afterStep("(?<=[→←, ])");
    return join(
        QString::fromStdString(text).split(afterStep, Qt::SkipEmptyParts), R"(\allowbreak)",
        [](const QString& piece) { return R"(\struckout{)" + inLatex(piece.toStdString()) + '}'; });
}

std::string latexCell(const WrittenTable::Cell& cell, const WrittenTable::Column& column) {
    return R"(\raggedright )" +
           join(cell, column.separator(), [](const WrittenTable::Value& value) {
               return value.struckOut ? struckOutInLatex(value.text) : inLatex(value.text);
           });
}

} // namespace

std::string tableAsLatex(const WrittenTable& table) {
    constexpr int lettersInLine = 74;
    constexpr int linesOnPage = 32;
    const std::vector<int> widths = latexWidths(table, lettersInLine);
    const std::string endOfRow = " \\tabularnewline \\hline\n";
    std::string heading = R"(\noindent\begin{tabular}{|)";
    for (const int width : widths)
        heading += "p{" + writeRounded(1.0 * width / lettersInLine, 3) + R"(\linewidth}|)";
    heading += "}\n\\hline\n" +
               join(table.columns, " & ",
                    [](const WrittenTable::Column& column) {
                        return R"(\raggedright\textbf{)" + inLatex(column.title) + '}';
                    }) +
               endOfRow;
    const std::string ending = "\\end{tabular}\\par\\medskip\n";

    std::string latex =
        R"(\providecommand{\struckout}[1]{\mbox{\sbox0{#1}\rlap{\rule[.55ex]{\wd0}{.7pt}}\usebox0}})"
        "\n{\\small\\setlength{\\tabcolsep}{4pt}\n" +
        heading;
    // A tabular cannot run over onto another page, so a long table is written as several.
    for (int linesUsed = 0; const WrittenTable::Row& row : table.rows) {
        int lines = 1;
        for (std::size_t i = 0; i < row.size(); ++i)
            lines =
                std::max(lines, lettersIn(plainCell(row[i], table.columns[i])) * 4 / 3 / widths[i]);
        if (linesUsed > 0 && linesUsed + lines > linesOnPage) {
            latex += ending + heading;
            linesUsed = 0;
        }
        linesUsed += lines;
        for (std::size_t i = 0; i < row.size(); ++i)
            latex += latexCell(row[i], table.columns[i]) + (i + 1 < row.size() ? " & " : endOfRow);
    }
    latex += ending + "}\n";
    for (const std::string& note : table.notes)
        latex += R"({\raggedright )" + inLatex(note) + "\\par}\n";
    return latex;
}

} // namespace statewalk::print
