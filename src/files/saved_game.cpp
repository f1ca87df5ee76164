#include "files/saved_game.h"

#include "files/read_file.h"
#include "files/write_file.h"
#include "puzzles/catalog.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace statewalk {
namespace {

constexpr auto formatName = "statewalk";
constexpr int formatVersion = 1;

QJsonObject toJson(const SavedGame& game) {
    const PuzzlePtr puzzle = makePuzzle(game.setup);
    QJsonObject options;
    for (const auto& [name, value] : game.setup.options)
        options.insert(QString::fromStdString(name), QString::fromStdString(value));
    QJsonArray moves;
    QJsonArray byPupil;
    for (std::size_t i = 0; i < game.moves.size(); ++i) {
        moves.append(QString::fromStdString(puzzle->writeMove(game.moves[i])));
        byPupil.append(i < game.byPupil.size() && game.byPupil[i]);
    }
    QJsonObject file{{"format", formatName},
                     {"version", formatVersion},
                     {"puzzle", QString::fromStdString(game.setup.kind)},
                     {"start", QString::fromStdString(game.setup.start)},
                     {"goal", QString::fromStdString(game.setup.goal)},
                     {"options", options},
                     {"moves", moves},
                     {"by_pupil", byPupil},
                     {"step", game.step},
                     {"hints", game.hints}};
    if (!game.setup.source.empty()) file["source"] = QString::fromStdString(game.setup.source);
    return file;
}

std::string textOf(const QJsonValue& value, const std::string& name) {
    if (!value.isString())
        throw InputError(say("%1 is missing, or is not text in quotation marks.", quote(name)));
    return value.toString().toStdString();
}

int countIn(const QJsonObject& file, const char* name) {
    const int count = file[name].toInt(-1);
    if (count < 0) throw InputError(say("%1 is missing, or is not a whole number.", quote(name)));
    return count;
}

QJsonArray listIn(const QJsonObject& file, const char* name) {
    if (!file[name].isArray())
        throw InputError(say("%1 is missing, or is not a list.", quote(name)));
    return file[name].toArray();
}

Setup readSetup(const QJsonObject& file) {
    Setup setup{.kind = textOf(file["puzzle"], "puzzle"),
                .start = textOf(file["start"], "start"),
                .goal = textOf(file["goal"], "goal")};
    if (!file["options"].isObject())
        throw InputError(say("%1 is missing, or is not in curly brackets.", quote("options")));
    const QJsonObject options = file["options"].toObject();
    const PuzzleKind& kind = findKind(setup.kind);
    if (kind.map) setup.source = textOf(file["source"], "source");
    for (auto option = options.begin(); option != options.end(); ++option) {
        const std::string name = option.key().toStdString();
        if (std::ranges::count(kind.options, name, &PuzzleOption::name) == 0)
            throw InputError(say("The puzzle %1 has no option %2.", kind.name, quote(name)));
        setup.options[name] = textOf(option.value(), name);
    }
    return setup;
}

std::vector<Move> readLegalMoves(const Puzzle& puzzle, const QJsonArray& list) {
    std::vector<Move> moves;
    State state = puzzle.start();
    for (const auto& entry : list) {
        const std::string text = entry.toString().toStdString();
        const std::string fault = say("Move %1 is wrong.", moves.size() + 1);
        const auto read = blaming(fault, [&] { return puzzle.readMoves(text); });
        if (read.size() != 1)
            throw InputError(say("%1 It must be one move in quotation marks.", fault));
        const auto step = puzzle.tryMove(state, read[0]);
        if (!step) throw InputError(fault + " " + puzzle.whyIllegal(state, read[0]));
        state = step->state;
        moves.push_back(step->move);
    }
    return moves;
}

SavedGame fromJson(const QJsonObject& file) {
    SavedGame game{.setup = readSetup(file)};
    game.moves = readLegalMoves(*makePuzzle(game.setup), listIn(file, "moves"));
    const QJsonArray byPupil = listIn(file, "by_pupil");
    for (const auto& entry : byPupil)
        if (entry.isBool()) game.byPupil.push_back(entry.toBool());
    if (game.byPupil.size() != game.moves.size() || byPupil.size() != std::ssize(game.moves))
        throw InputError(say("%1 must hold one true or false for each move.", quote("by_pupil")));
    game.step = countIn(file, "step");
    if (game.step > std::ssize(game.moves))
        throw InputError(say("It stands at step %1, but holds only %2.", game.step,
                             sayMoves(game.moves.size())));
    game.hints = countIn(file, "hints");
    return game;
}

QJsonObject parseSavedFile(const QString& path) {
    const QByteArray text = QByteArray::fromStdString(decodeText(readFile(path)));
    if (text.trimmed().isEmpty()) throw InputError(say("The file %1 is empty.", quotePath(path)));

    QJsonParseError error;
    const QJsonObject file = QJsonDocument::fromJson(text, &error).object();
    const bool looksLikeOurs = text.contains("\"by_pupil\"") || text.contains("\"statewalk\"") ||
                               (text.trimmed().startsWith('{') && path.endsWith(".statewalk"));
    if (error.error != QJsonParseError::NoError && looksLikeOurs)
        throw InputError(say("The file %1 is damaged near line %2: %3.", quotePath(path),
                             text.left(error.offset - 1).count('\n') + 1,
                             error.errorString().toStdString()));
    if (file["format"] != formatName)
        throw InputError(say("The file %1 is not a game saved by Statewalk.", quotePath(path)));
    return file;
}

} // namespace

void saveGame(const SavedGame& game, const QString& path) {
    const QByteArray text = QJsonDocument(toJson(game)).toJson();
    if (std::cmp_greater(text.size(), mostBytes))
        throw InputError(say("The game has too many moves to save: its file would be larger than "
                             "the limit of %1 MB.",
                             mostMegabytes));
    writeFile(path, text);
}

SavedGame loadGame(const QString& path) {
    const QJsonObject file = parseSavedFile(path);
    const int version = file["version"].toInt();
    if (version > formatVersion)
        throw InputError(say("The file %1 was saved by a newer Statewalk. It has version %2 of the "
                             "format, and this program reads version %3.",
                             quotePath(path), version, formatVersion));
    return blaming(say("The file %1 is damaged.", quotePath(path)), [&] {
        if (version < 1) throw InputError(say("It does not give its version."));
        return fromJson(file);
    });
}

} // namespace statewalk
