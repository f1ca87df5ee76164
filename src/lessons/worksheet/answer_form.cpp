#include "lessons/worksheet/answer_form.h"

#include "files/cell_guard.h"
#include "files/csv.h"
#include "lessons/marking/free_ties.h"
#include "lessons/marking/search_columns.h"
#include "lessons/worksheet/older_files.h"
#include "puzzles/catalog.h"

#include "puzzles/own_heuristics.h"
#include <QDir>
#include <QRegularExpression>
#include <utility>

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
        const bool isTaken =
            taken.contains(path) || std::ranges::any_of(taken, std::bind_front(isSameFile, path));
        if (!isTaken && (isUnused(path) || holdsExactly(path, map))) return path;
    }
}

Cell stateCell(const PuzzleKind& kind, const std::string& state) {
    const bool atRisk =
        looksLikeFormula(state) || mayTurnIntoNumber(state) || state.starts_with('\'');
    const auto protect = kind.inSpreadsheets.protect;
    return Cell::words(atRisk && protect ? protect(state) : state);
}

using FormRow = std::map<std::string, Cell>; ///< by column

FormRow rowFor(const Exercise& exercise, const Setup& shared, bool namesKind) {
    const PuzzleKind& kind = findKind(shared.kind);
    FormRow row{{"puzzle", Cell::words(shared.kind)},
                {"start", stateCell(kind, exercise.puzzle->writeState(exercise.puzzle->start()))},
                {"goal", stateCell(kind, shared.goal)}};
    for (const auto& [name, value] : shared.options)
        row[name] = Cell::words(value);
    SearchConfig search = exercise.search;
    // The sheet prints a rule for ties, even where the course has none.
    if (exercise.task == Task::Expansions && leavesTiesOpen(search))
        search.set("tie-break", "fifo");
    if (namesKind)
        for (const auto& [name, value] : writeSearchCells(exercise.task, search, exercise.extent))
            row[name] = Cell::words(value);
    return row;
}

/// `setups` has the problem of each variant.
Table formTable(const Worksheet& sheet, const std::vector<Setup>& setups) {
    const bool namesKinds =
        std::ranges::any_of(sheet.order.tasks, [](Task task) { return task != Task::Shortest; });
    std::vector<FormRow> rows;
    for (std::size_t variant = 0; variant < setups.size(); ++variant)
        for (int number = 1; const Exercise& exercise : sheet.variants[variant]) {
            FormRow& row = rows.emplace_back(rowFor(exercise, setups[variant], namesKinds));
            row["pupil"] = Cell::words(say("Variant %1", variant + 1));
            row["exercise"] = Cell::count(number++);
        }

    Table table{{{"pupil"}, {"exercise"}, {"puzzle"}}};
    for (const auto& [name, value] : setups.front().options)
        table.columns.push_back({name});
    for (const std::string& name : searchColumns())
        if (std::ranges::any_of(rows, [&](const FormRow& row) { return row.contains(name); }))
            table.columns.push_back({name});
    table.columns.insert(table.columns.end(), {{"start"}, {"goal"}, {"moves"}});
    for (FormRow& row : rows) {
        std::vector<Cell>& cells = table.rows.emplace_back();
        for (const Column& column : table.columns)
            cells.push_back(row[column.key]);
    }
    return table;
}

} // namespace

std::vector<FileToWrite> answerFormFiles(const Worksheet& sheet, const QString& path,
                                         const QStringList& taken) {
    std::vector<FileToWrite> files;
    QStringList spokenFor = taken;
    // A cell has room only for the name of a file.
    const auto putBeside = [&](const MapFormat& format, const std::string& text) {
        const QByteArray bytes = QByteArray::fromStdString(text);
        const QString beside = pathForMap(path, format, bytes, spokenFor);
        if (isUnused(beside)) files.push_back({beside, bytes});
        spokenFor << beside;
        return QFileInfo(beside).fileName().toStdString();
    };
    const auto setupOf = [&](const Puzzle& puzzle) {
        Setup setup = puzzle.setup();
        if (const auto& format = findKind(setup.kind).map)
            setup.options["file"] = putBeside(*format, std::exchange(setup.source, {}));
        if (const auto own = setup.options.find(heuristicFileOption); own != setup.options.end())
            own->second = putBeside({.suffix = "heuristic.pl"}, own->second);
        return setup;
    };
    std::vector<Setup> setups;
    if (sheet.order.starts == Starts::OwnVaried)
        for (const std::vector<Exercise>& variant : sheet.variants)
            setups.push_back(setupOf(*variant.front().puzzle));
    else
        setups.assign(sheet.variants.size(), setupOf(*sheet.order.puzzle));
    files.push_back({path, csvForSpreadsheets(formTable(sheet, setups))});
    return files;
}

void saveAnswerForm(const Worksheet& sheet, const QString& path) {
    expectNothingButEmptyForm(path);
    writeFiles(answerFormFiles(sheet, path));
}

} // namespace statewalk
