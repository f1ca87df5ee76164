// QSettings would read the backslashes of \\server\share as escapes, and name no faulty line.

#include "files/site_settings.h"

#include "files/read_file.h"
#include "puzzles/catalog.h"
#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>

namespace statewalk {
namespace {

bool readOnOrOff(const QString& value) {
    if (QStringList{"on", "yes", "true", "1"}.contains(value, Qt::CaseInsensitive)) return true;
    if (QStringList{"off", "no", "false", "0"}.contains(value, Qt::CaseInsensitive)) return false;
    throw InputError(say("Write on or off, not %1.", quote(value.toStdString())));
}

std::string readGoalName(QString value) {
    std::vector<std::string> goals;
    for (const PuzzleKind& kind : catalog())
        goals.insert(goals.end(), kind.goalNames.begin(), kind.goalNames.end());
    std::string name = value.replace(' ', '-').replace('_', '-').toLower().toStdString();
    if (std::ranges::count(goals, name) > 0) return name;
    throw InputError(
        say("There is no goal called %1. Choose from: %2.", quote(name), join(goals, ", ")));
}

QString withoutQuotes(const QString& value) {
    const bool quoted = value.count('"') == 2 && value.startsWith('"') && value.endsWith('"');
    return quoted ? value.sliced(1, value.size() - 2) : value;
}

/// Reads %NAME% as Windows does: a name that is not set stays as it is.
QString readPath(const QString& value, const QDir& folder) {
    static const QRegularExpression variable("%(\\w+)%");
    QString path = withoutQuotes(value);
    for (const QRegularExpressionMatch& match : variable.globalMatch(value))
        path.replace(match.captured(),
                     qEnvironmentVariable(qPrintable(match.captured(1)), match.captured()));
    return folder.absoluteFilePath(path);
}

QStringList readOpening(const QString& value, const QDir& folder) {
    if (value.contains(" -") || !withoutQuotes(value).endsWith(".statewalk", Qt::CaseInsensitive))
        return QProcess::splitCommand(value.count('"') == 2 ? withoutQuotes(value) : value);
    return {readPath(value, folder)};
}

void applyLine(SiteSettings& settings, QString line) {
    static const QRegularExpression comment("(^|\\s)[#;](\\s.*)?$|^\\s*[#;].*");
    line = line.remove(comment).replace(u'“', '"').replace(u'”', '"').trimmed();
    if (line.isEmpty() || line.startsWith('[')) return;
    const qsizetype mark = line.indexOf(QRegularExpression("[=:]"));
    if (mark < 0) throw InputError(say("Write a name, = and a value, such as: solve = off"));
    const QString name = line.first(mark).trimmed().toLower();
    const QString value = line.sliced(mark + 1).trimmed();
    if (value.isEmpty()) return;

    if (name == "puzzle")
        settings.opening = readOpening(value, settings.folder());
    else if (name == "goal")
        settings.goal = readGoalName(withoutQuotes(value));
    else if (name == "materials")
        settings.materials = readPath(value, settings.folder());
    else if (name == "solve")
        settings.solve = readOnOrOff(withoutQuotes(value));
    else if (name == "hint")
        settings.hint = readOnOrOff(withoutQuotes(value));
    else if (std::ranges::count(SearchConfig::settingNames(), name.toStdString()) > 0)
        settings.search.set(name.toStdString(), withoutQuotes(value).toStdString());
    else
        throw InputError(say(
            "There is no setting called %1. Choose from: puzzle, goal, materials, solve, hint, %2.",
            quote(name.toStdString()), join(SearchConfig::settingNames(), ", ")));
}

} // namespace

QString findSiteSettings() {
    QString named = qEnvironmentVariable("STATEWALK_SETTINGS");
    if (qEnvironmentVariableIsSet("STATEWALK_SETTINGS") &&
        (named.isEmpty() || QFile::exists(named)))
        return named;
#ifdef Q_OS_WIN
    const QString machines = qEnvironmentVariable("ProgramData") + "/Statewalk";
#else
    const QString machines = "/etc/statewalk";
#endif
    for (const QString& folder : {QCoreApplication::applicationDirPath(), machines})
        for (const char* name : {"/statewalk.ini", "/statewalk.ini.txt"}) // Notepad adds that
            if (QString path = folder + name; QFile::exists(path)) return path;
    return named;
}

SiteSettings readSiteSettings(const QString& path) {
    if (path.isEmpty()) return {};
    SiteSettings settings{.file = path};
    QStringList lines;
    try {
        lines = QString::fromStdString(decodeText(readFile(path))).split('\n');
    } catch (const InputError& error) {
        settings.faults.push_back(say("The school's settings are not in use. %1", error.what()));
    }
    for (int number = 1; const QString& line : lines) {
        try {
            applyLine(settings, line);
        } catch (const InputError& error) {
            settings.faults.push_back(
                say("Line %1 of %2 is not in use. %3", number, quotePath(path), error.what()));
        }
        ++number;
    }
    return settings;
}

} // namespace statewalk
