#include "session/launch.h"

#include "files/read_file.h"
#include "puzzles/catalog.h"
#include "session/problems.h"
#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <QCommandLineParser>
#include <QFile>

#include <QDir>
#include <iostream>
#include <set>

namespace statewalk {
namespace {

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(Launch::tr("Play puzzles, and learn state-space search."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "PUZZLE",
        Launch::tr("One of %1; or a saved .statewalk file.")
            .arg(QString::fromStdString(join(catalog(), ", ", &PuzzleKind::name))),
        "[PUZZLE [START] | SAVED-FILE]");
    parser.addOption({"goal", Launch::tr("the state to reach"), "STATE"});
    parser.addOption({"file", Launch::tr("read the start, maze or graph from a file"), "PATH"});
    std::set<std::string> added; // two puzzles may share a name, such as size
    for (const PuzzleKind& kind : catalog())
        for (const PuzzleOption& option : kind.options)
            if (added.insert(option.name).second)
                parser.addOption({QString::fromStdString(option.name),
                                  QString::fromStdString(kind.name + ": " + option.help),
                                  QString::fromStdString(option.placeholder)});
}

Setup readSetup(const QCommandLineParser& parser, const QDir& folder, Launch& launch) {
    const auto contentsOf = [&](const QString& path) {
        std::string bytes = path == "-" ? readInput(std::cin)
                                        : readFile(folder == QDir() ? path : folder.filePath(path));
        if (trimmed(decodeText(bytes)).empty())
            throw InputError(say("The file %1 is empty.", quotePath(path)));
        if (launch.noteOnFile.value_or("").empty()) launch.noteOnFile = encodingNote(bytes);
        return bytes;
    };
    const QStringList words = parser.positionalArguments();
    const PuzzleKind& kind = findKind(words.first().toStdString());
    Setup setup{.kind = kind.name, .start = words.sliced(1).join(' ').toStdString()};
    for (const QString& given : parser.optionNames()) {
        const std::string name = given.toStdString();
        const QString value = parser.value(given);
        const auto option = std::ranges::find(kind.options, name, &PuzzleOption::name);
        if (name == "goal")
            setup.goal = value.toStdString();
        else if (name == "file" && words.size() > 1 && !kind.map)
            throw InputError(say("Give either a START or --file, not both."));
        else if (name == "file")
            (kind.map ? setup.source : setup.start) = contentsOf(value);
        else if (option != kind.options.end())
            setup.options[name] = option->placeholder.empty() ? "yes"
                                  : option->namesFile         ? contentsOf(value)
                                                              : value.toStdString();
        else
            throw InputError(say("--%1 is not an option of %2.", name, kind.name));
    }
    return setup;
}

bool namesFile(const QString& word) {
    const bool namesPuzzle =
        std::ranges::count(catalog(), lowerCase(word.toStdString()), &PuzzleKind::name) > 0;
    return !namesPuzzle && (word.contains('.') || QFile::exists(word));
}

Launch launchFor(const QCommandLineParser& parser, const QDir& folder,
                 const std::string& defaultGoal) {
    const QStringList words = parser.positionalArguments();
    if (!words.isEmpty() && !namesFile(words.first())) {
        Launch launch;
        launch.puzzle = makeWorthPlaying(readSetup(parser, folder, launch), defaultGoal);
        return launch;
    }
    if (words.size() > 1 || !parser.optionNames().isEmpty())
        throw InputError(
            say("A start and options go after a puzzle's name, as in: statewalk hanoi --rings 4"));
    return {.savedFile = words.value(0)};
}

} // namespace

Launch Launch::read(const QStringList& arguments, const SiteSettings& site) {
    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(arguments)) throw InputError(parser.errorText().toStdString());
    parser.process(arguments);
    return launchFor(parser, {}, site.goal);
}

Launch Launch::ofSite(const SiteSettings& site) {
    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(QStringList{"statewalk"} + site.opening))
        throw InputError(parser.errorText().toStdString());
    return launchFor(parser, site.folder(), site.goal);
}

} // namespace statewalk
