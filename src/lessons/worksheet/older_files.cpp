#include "lessons/worksheet/older_files.h"

#include "files/read_file.h"
#include "lessons/marking/search_columns.h"
#include "lessons/marking/sheet_rows.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace statewalk {
namespace {

bool isColumnOfForm(const std::string& name) {
    std::set<std::string> names{"pupil", "exercise", "puzzle", "file", "start", "goal", "moves"};
    for (const PuzzleKind& kind : catalog())
        for (const PuzzleOption& option : kind.options)
            names.insert(option.name);
    return names.contains(name) || std::ranges::count(searchColumns(), name) > 0;
}

bool namesVariant(std::string_view pupil) {
    std::string number(pupil);
    std::erase_if(number, [](char letter) { return letter < '0' || letter > '9'; });
    return pupil == say("Variant %1", number) || pupil == "Variant " + number;
}

/// Whether a worksheet may have written this cell. `usual` is the column's first text.
bool isAsWritten(const std::string& column, std::string_view cell, std::string_view usual) {
    static const QRegularExpression nameOfMap(R"(-map(-\d+)?\.\w+$)");
    if (column == "moves") return cell.empty();
    if (column == "pupil") return namesVariant(cell);
    if (column == "exercise" || column == "start" || cell == usual) return true;
    if (column == "file") return QString::fromUtf8(QByteArrayView(cell)).contains(nameOfMap);
    if (column == "kind") return std::ranges::count(taskKinds(), cell, &TaskKind::name) > 0;
    if (cell.empty()) return std::ranges::count(searchColumns(), column) > 0;
    if (column == "algorithm") return std::ranges::count(algorithms(), cell, &Algorithm::name) > 0;
    return (column == "steps" || column == "expansions") && readWholeNumber(cell);
}

/// Pupils' names and a teacher's remarks are work too.
bool isEmptyForm(const SheetRows& sheet) {
    if (sheet.hasMore) return false;
    for (const auto& [name, column] : sheet.columns) {
        if (!isColumnOfForm(name)) return false;
        const bool mayStartLate = std::ranges::count(searchColumns(), name) > 0;
        std::string_view usual;
        for (const CsvRow& row : sheet.rows) {
            if (usual.empty() && (mayStartLate || &row == sheet.rows.data()))
                usual = row.cell(column);
            if (!isAsWritten(name, row.cell(column), usual)) return false;
        }
    }
    return true;
}

bool hasContents(const QString& path) {
    const QFileInfo info(path);
    return info.isFile() && info.size() > 0;
}

std::optional<SheetRows> answerSheetAt(const QString& path) {
    if (!hasContents(path)) return {};
    try {
        return readSheetRows(readFile(path));
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

QString numberedPath(const QString& stem, int number, const QString& suffix) {
    return (number == 1 ? stem : stem + '-' + QString::number(number)) + '.' + suffix;
}

bool isUnused(const QString& path) {
    const QFileInfo info(path);
    return !info.exists() && !info.isSymLink();
}

bool holdsExactly(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return hasContents(path) && file.size() == bytes.size() && file.open(QIODevice::ReadOnly) &&
           file.readAll() == bytes;
}

void expectNoTypedAnswers(const QString& path) {
    if (const auto sheet = answerSheetAt(path); sheet && !isEmptyForm(*sheet))
        throw InputError(say("Answers or names have been typed into %1, so nothing was saved. "
                             "Choose another name, or move that file away.",
                             quotePath(path)));
}

void expectNothingButEmptyForm(const QString& path) {
    expectNoTypedAnswers(path);
    if (hasContents(path) && !answerSheetAt(path))
        throw InputError(say("The file %1 is not an empty answer form, so nothing was saved. "
                             "Choose another name, or move that file away.",
                             quotePath(path)));
}

} // namespace statewalk
