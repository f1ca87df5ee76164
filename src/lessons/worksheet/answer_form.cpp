#include "lessons/worksheet/answer_form.h"

#include "lessons/csv.h"
#include "lessons/write_file.h"
#include "puzzles/catalog.h"

#include <QDir>

namespace statewalk {

void saveAnswerForm(const Worksheet& sheet, const QString& path) {
    const Setup shared = sheet.order.puzzle->setup();
    auto options = shared.options;
    if (const auto& map = findKind(shared.kind).map) {
        const QFileInfo form(path);
        const QString name =
            form.completeBaseName() + "-map." + QString::fromStdString(map->suffix);
        writeFile(form.dir().filePath(name), QByteArray::fromStdString(shared.source));
        options["file"] = name.toStdString();
    }

    Table table{{{"pupil"}, {"exercise"}, {"puzzle"}}};
    for (const auto& [name, value] : options)
        table.columns.push_back({name});
    table.columns.insert(table.columns.end(), {{"start"}, {"goal"}, {"moves"}});
    for (int variant = 1; const std::vector<Exercise>& exercises : sheet.variants) {
        for (int number = 0; const Exercise& exercise : exercises) {
            ++number;
            if (exercise.task != Task::Shortest) continue;
            std::vector<Cell>& row = table.rows.emplace_back();
            row = {Cell::words(say("Variant %1", variant)), Cell::count(number),
                   Cell::words(shared.kind)};
            for (const auto& [name, value] : options)
                row.push_back(Cell::words(value));
            row.insert(row.end(),
                       {Cell::words(exercise.puzzle->writeState(exercise.puzzle->start())),
                        Cell::words(shared.goal), Cell()});
        }
        ++variant;
    }
    saveCsv(table, path);
}

} // namespace statewalk
