#include "lessons/worksheet/worksheet_files.h"

#include "lessons/worksheet/answer_form.h"
#include "lessons/worksheet/older_files.h"

#include <QDir>

namespace statewalk {
namespace {

QString firstUnusedPath(const QString& stem, const QString& suffix) {
    int number = 1;
    while (!isUnused(numberedPath(stem, number, suffix)))
        ++number;
    return numberedPath(stem, number, suffix);
}

} // namespace

WorksheetPaths pathsBeside(const QString& exercises, const WorksheetOrder& order) {
    const QFileInfo info(exercises);
    const QString stem = info.dir().filePath(info.completeBaseName());
    return {exercises, firstUnusedPath(stem + "-key", "pdf"),
            order.tasks.empty() ? QString() : firstUnusedPath(stem + "-answers", "csv")};
}

void expectNothingLost(const WorksheetPaths& paths) {
    expectNoTypedAnswers(paths.exercises);
    expectNoTypedAnswers(paths.key);
    expectNothingButEmptyForm(paths.form);
}

void saveWorksheet(const Worksheet& sheet, const WorksheetPaths& paths, const QByteArray& exercises,
                   const QByteArray& key) {
    expectNothingLost(paths);
    std::vector<FileToWrite> files;
    if (!paths.form.isEmpty())
        files = answerFormFiles(sheet, paths.form, {paths.exercises, paths.key});
    if (!paths.key.isEmpty()) files.push_back({paths.key, key});
    if (!paths.exercises.isEmpty()) files.push_back({paths.exercises, exercises});
    writeFiles(files);
}

} // namespace statewalk
