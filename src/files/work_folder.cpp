#include "files/work_folder.h"

#include "files/write_file.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace statewalk {
namespace {

struct WorkType {
    const char* name;
    int mostKept; ///< for each kind of puzzle, so that many games never push out a drawing
};

/// In the order of WorkFile::Type.
constexpr std::array<WorkType, 4> workTypes{
    {{"start", 1}, {"game", 20}, {"drawing", 200}, {"text", 20}}};

/// A name is such as 17-maze-drawing-4210.statewalk: number, kind, type and the writer's process.
std::optional<WorkFile> asWorkFile(const QFileInfo& info) {
    static const QRegularExpression ofRelease1(R"(^last(-\d+)?\.statewalk$)");
    static const QRegularExpression ours(R"(^(\d{1,15})-(.+)-(\w+)-\d+\.(statewalk|txt)$)");
    WorkFile file{.path = info.filePath(), .saved = info.lastModified()};
    if (ofRelease1.match(info.fileName()).hasMatch()) return file;

    const QRegularExpressionMatch name = ours.match(info.fileName());
    const auto* type = std::ranges::find_if(
        workTypes, [&](const WorkType& known) { return name.captured(3) == known.name; });
    if (type == workTypes.end()) return {};
    file.number = name.captured(1).toLongLong();
    file.kind = name.captured(2).toStdString();
    file.type = static_cast<WorkFile::Type>(type - workTypes.begin());
    return file;
}

bool haveSameBytes(const QString& firstPath, const QString& secondPath) {
    QFile first(firstPath);
    QFile second(secondPath);
    return first.size() == second.size() && first.open(QIODevice::ReadOnly) &&
           second.open(QIODevice::ReadOnly) && first.readAll() == second.readAll();
}

} // namespace

std::vector<WorkFile> WorkFolder::files() const {
    std::vector<WorkFile> found;
    // A fresh QDir, because one that has listed its files once does not look again.
    for (const QFileInfo& info : QDir(path()).entryInfoList(QDir::Files))
        if (const auto file = asWorkFile(info)) found.push_back(*file);
    std::ranges::sort(found, std::greater(),
                      [](const WorkFile& file) { return std::pair(file.number, file.saved); });
    return found;
}

QString WorkFolder::add(const SavedGame& game, WorkFile::Type type, const QString& replaces) const {
    const WorkFile file = nextFile(game.setup.kind, type);
    saveGame(game, file.path);
    removeOutdatedBy(file, replaces);
    return file.path;
}

QString WorkFolder::addText(const std::string& kind, const QByteArray& text,
                            const QString& replaces) const {
    const WorkFile file = nextFile(kind, WorkFile::Type::Text);
    writeFile(file.path, text);
    removeOutdatedBy(file, replaces);
    return file.path;
}

WorkFile WorkFolder::nextFile(const std::string& kind, WorkFile::Type type) const {
    QDir().mkpath(path());
    const std::vector<WorkFile> earlier = files();
    const qint64 number = earlier.empty() ? 1 : earlier.front().number + 1;
    const QString name = QStringLiteral("%1-%2-%3-%4.%5")
                             .arg(QString::number(number), QString::fromStdString(kind),
                                  workTypes.at(static_cast<std::size_t>(type)).name,
                                  QString::number(QCoreApplication::applicationPid()),
                                  type == WorkFile::Type::Text ? "txt" : "statewalk");
    return {.path = folder_.filePath(name), .kind = kind, .type = type, .number = number};
}

void WorkFolder::removeOutdatedBy(const WorkFile& added, const QString& replaces) const {
    int room = workTypes.at(static_cast<std::size_t>(added.type)).mostKept - 1;
    for (const WorkFile& file : files()) {
        if (file.kind != added.kind || file.type != added.type || file.path == added.path) continue;
        if (file.path == replaces || haveSameBytes(file.path, added.path) || room-- <= 0)
            QFile::remove(file.path);
    }
}

} // namespace statewalk
