#include "lessons/worksheet/answer_form.h"

#include "files/cell_guard.h"
#include "files/csv.h"
#include "lessons/worksheet/older_files.h"
#include "puzzles/catalog.h"

#include <QDir>
#include <QRegularExpression>

namespace statewalk {
namespace {

/// Another form may refer to a map that is there already, so none is ever replaced.
QString pathForMap(const QString& form, const MapFormat& format, const QByteArray& map,
                   const QStringList& taken) {
    static const QRegularExpression unfitForCell(R"([:\\]|^\s)");
    const QFileInfo info(form);
    const QString stem = info.completeBaseName().replace(unfitForCell, "_") + "-map";
    for (int number = 1;; ++number) {
        QString path =
            numberedPath(info.dir().filePath(stem), number, QString::fromStdString(format.suffix));
        const bool isTaken = std::ranges::any_of(taken, std::bind_front(isSameFile, path));
        if (!isTaken && (isUnused(path) || holdsExactly(path, map))) return path;
    }
}

Cell stateCell(const PuzzleKind& kind, const std::string& state) {
    const bool atRisk =
        looksLikeFormula(state) || mayTurnIntoNumber(state) || state.starts_with('\'');
    const auto protect = kind.inSpreadsheets.protect;
    return Cell::words(atRisk && protect ? protect(state) : state);
}

Table formTable(const Worksheet& sheet, const Setup& shared) {
    const PuzzleKind& kind = findKind(shared.kind);
    Table table{{{"pupil"}, {"exercise"}, {"puzzle"}}};
    for (const auto& [name, value] : shared.options)
        table.columns.push_back({name});
    table.columns.insert(table.columns.end(), {{"start"}, {"goal"}, {"moves"}});
    for (int variant = 1; const std::vector<Exercise>& exercises : sheet.variants) {
        for (int number = 0; const Exercise& exercise : exercises) {
            ++number;
            if (exercise.task != Task::Shortest) continue;
            std::vector<Cell>& row = table.rows.emplace_back();
            row = {Cell::words(say("Variant %1", variant)), Cell::count(number),
                   Cell::words(shared.kind)};
            for (const auto& [name, value] : shared.options)
                row.push_back(Cell::words(value));
            row.insert(row.end(),
                       {stateCell(kind, exercise.puzzle->writeState(exercise.puzzle->start())),
                        stateCell(kind, shared.goal), Cell()});
        }
        ++variant;
    }
    return table;
}

} // namespace

std::vector<FileToWrite> answerFormFiles(const Worksheet& sheet, const QString& path,
                                         const QStringList& taken) {
    Setup shared = sheet.order.puzzle->setup();
    std::vector<FileToWrite> files;
    if (const auto& format = findKind(shared.kind).map) {
        const QByteArray map = QByteArray::fromStdString(shared.source);
        const QString mapPath = pathForMap(path, *format, map, taken);
        if (isUnused(mapPath)) files.push_back({mapPath, map});
        shared.options["file"] = QFileInfo(mapPath).fileName().toStdString();
    }
    files.push_back({path, csvForSpreadsheets(formTable(sheet, shared))});
    return files;
}

void saveAnswerForm(const Worksheet& sheet, const QString& path) {
    expectNothingButEmptyForm(path);
    writeFiles(answerFormFiles(sheet, path));
}

} // namespace statewalk
