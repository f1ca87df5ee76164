#include "session/launch.h"

#include "command_line/read_setup.h"
#include "files/read_file.h"
#include "puzzles/catalog.h"
#include "session/problems.h"
#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <QCommandLineParser>
#include <QDir>
#include <QFile>

#include <algorithm>
#include <iostream>
#include <set>

namespace statewalk {
namespace {

/// The options that every puzzle takes.
command_line::Options commonOptions() {
    return {
        {"goal", "STATE", Launch::tr("the state to reach").toStdString()},
        {"file", "PATH", Launch::tr("read the start, maze or graph from a file").toStdString()}};
}

/// The options that ask for the version or for help. The first that is given is answered.
command_line::Options helpOptions() {
    return {{"version"}, {"v"}, {"help"}, {"h"},
#ifdef Q_OS_WIN
            {"?"},
#endif
            {"help-all"}};
}

/// Leaves out the options that QApplication reads for itself, each with its value. A desktop adds
/// some of them: X11 restores a session with -session.
QStringList withoutOptionsOfQt(const QStringList& words) {
    static const QStringList ofQt{"-session",      "-name",          "-display",
                                  "-platform",     "-platformtheme", "-style",
                                  "-qwindowtitle", "-qwindowicon",   "-qwindowgeometry"};
    QStringList rest;
    for (qsizetype at = 0; at < words.size(); ++at) {
        if (ofQt.contains(words[at]) && at + 1 < words.size())
            ++at;
        else
            rest << words[at];
    }
    return rest;
}

command_line::Arguments readWords(const QStringList& words, const command_line::Options& options) {
    std::vector<std::string> converted;
    for (const QString& word : words)
        converted.push_back(word.toStdString());
    return {{.options = options, .dialect = command_line::Dialect::Window}, converted};
}

/// Answers one of the helpOptions(), and exits. Qt does this, because on Windows, where the
/// program has no console, it shows the answer in a message box.
void showHelp(const std::string& request) {
    QCommandLineParser page;
    page.setApplicationDescription(Launch::tr("Play puzzles, and learn state-space search."));
    page.addHelpOption();
    page.addVersionOption();
    page.addPositionalArgument(
        "PUZZLE",
        Launch::tr("One of %1; or a saved .statewalk file.")
            .arg(QString::fromStdString(join(catalog(), ", ", &PuzzleKind::name))),
        "[PUZZLE [START] | SAVED-FILE]");
    std::set<std::string> listed; // two puzzles may share an option, such as --size
    const auto list = [&](const command_line::Options& options, const std::string& prefix) {
        for (const auto& [name, placeholder, help] : options)
            if (listed.insert(name).second)
                page.addOption({QString::fromStdString(name), QString::fromStdString(prefix + help),
                                QString::fromStdString(placeholder)});
    };
    list(commonOptions(), "");
    for (const PuzzleKind& kind : catalog())
        list(command_line::optionsOf(kind), kind.name + ": ");
    page.process({"statewalk", QString::fromStdString("--" + request)});
}

bool namesFile(const std::string& word) {
    const bool namesPuzzle = std::ranges::count(catalog(), lowerCase(word), &PuzzleKind::name) > 0;
    const QString path = QString::fromStdString(word);
    return !namesPuzzle && (path.contains('.') || QFile::exists(path));
}

/// Relative paths in the options start from `folder`.
Launch launchPuzzle(const command_line::Arguments& arguments, const QDir& folder,
                    const std::string& defaultGoal) {
    Launch launch;
    const auto read = [&](const std::string& name) {
        const QString path = QString::fromStdString(name);
        std::string bytes = path == "-" ? readInput(std::cin)
                                        : readFile(folder == QDir() ? path : folder.filePath(path));
        if (launch.noteOnFile.value_or("").empty()) launch.noteOnFile = encodingNote(bytes);
        return bytes;
    };
    arguments.expectPuzzle();
    launch.puzzle = makeWorthPlaying(command_line::readSetup(arguments, read), defaultGoal);
    return launch;
}

Launch launchFor(const command_line::Arguments& arguments, const QDir& folder,
                 const std::string& defaultGoal) {
    const auto& first = arguments.firstOperand();
    if (first && !namesFile(*first)) return launchPuzzle(arguments, folder, defaultGoal);
    if (arguments.start() || arguments.hasOptions())
        throw InputError(
            say("A start and options go after a puzzle's name, as in: statewalk hanoi --rings 4"));
    return {.savedFile = QString::fromStdString(first.value_or(""))};
}

} // namespace

Launch Launch::read(const QStringList& arguments, const SiteSettings& site) {
    const command_line::Arguments given =
        readWords(withoutOptionsOfQt(arguments.mid(1)), commonOptions() + helpOptions());
    for (const command_line::Option& option : helpOptions())
        if (given.has(option.name)) showHelp(option.name);
    return launchFor(given, {}, site.goal);
}

Launch Launch::ofSite(const SiteSettings& site) {
    return launchFor(readWords(site.opening, commonOptions()), site.folder(), site.goal);
}

} // namespace statewalk
