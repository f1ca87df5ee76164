#include "lessons/guided/built_in.h"

#include "files/read_file.h"
#include "lessons/guided/lesson_lines.h"
#include "text/message.h"

#include <QDir>

namespace statewalk {

QStringList builtInLessons() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

QString titleOfLesson(const QString& path) {
    for (const LessonLine& line : readLessonLines(readFile(path)))
        if (line.name == "#") return QString::fromStdString(say(line.text.c_str()));
    return {};
}

} // namespace statewalk
