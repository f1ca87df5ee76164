#include "files/saved_game.h"

#include "files/read_file.h"
#include "files/strict_json.h"
#include "files/write_file.h"
#include "model/incomplete_setup.h"
#include "model/waiting.h"
#include "puzzles/catalog.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>
#include <utility>

namespace statewalk {
namespace {

/// It sorts an object's keys. That puts "by_pupil" first, where looksLikeSavedGame() expects it.
using Json = nlohmann::json;

constexpr auto formatName = "statewalk";
constexpr int formatVersion = 1;

/// A user's unfinished heuristic is worth keeping too.
PuzzlePtr makeInSpiteOfFaults(const Setup& setup) {
    try {
        return makePuzzle(setup);
    } catch (const IncompleteSetup& incomplete) {
        if (incomplete.standIn()->faults().empty()) throw;
        return incomplete.standIn();
    }
}

std::vector<std::string> namesOf(const std::vector<Move>& moves, const Puzzle& puzzle) {
    std::vector<std::string> names;
    names.reserve(moves.size());
    for (const Move move : moves)
        names.push_back(puzzle.writeMove(move));
    return names;
}

Json toJson(const SavedGame& game) {
    const bool named = findKind(game.setup.kind).writtenInProlog &&
                       (game.moves.empty() || !game.moveNames.empty());
    Json moves = named ? game.moveNames : namesOf(game.moves, *makeInSpiteOfFaults(game.setup));
    Json byPupil = Json::array();
    for (std::size_t i = 0; i < moves.size(); ++i)
        byPupil.push_back(i < game.byPupil.size() && game.byPupil[i]);
    Json file{{"format", formatName},      {"version", formatVersion},
              {"puzzle", game.setup.kind}, {"start", game.setup.start},
              {"goal", game.setup.goal},   {"options", game.setup.options},
              {"moves", std::move(moves)}, {"by_pupil", std::move(byPupil)},
              {"step", game.step},         {"hints", game.hints}};
    if (!game.setup.source.empty()) file["source"] = game.setup.source;
    if (game.search) file["search"] = game.search->settings();
    return file;
}

/// Opening a file tidies its text, which would change some characters or break a string in two.
/// This writes those characters as JSON escapes.
std::string safeFromTidying(const std::string& json) {
    const auto wouldChange = [](QChar character) {
        if (character.unicode() < 0x80 || character.isSurrogate()) return false;
        const std::string bytes = QString(character).toStdString();
        return decodeText(bytes) != bytes;
    };
    QString safe;
    for (const QChar character : QString::fromStdString(json)) {
        if (wouldChange(character))
            safe += QString::asprintf("\\u%04x", character.unicode());
        else
            safe += character;
    }
    return safe.toStdString();
}

/// Null if there is no such member.
const Json& memberOf(const Json& object, const std::string& name) {
    static const Json missing;
    const auto member = object.find(name);
    return member == object.end() ? missing : *member;
}

std::string textIn(const Json& object, const std::string& name) {
    const Json& value = memberOf(object, name);
    if (!value.is_string())
        throw InputError(say("%1 is missing, or is not text in quotation marks.", quote(name)));
    return value.get<std::string>();
}

/// A whole number from 0 up, which may be written as 1.0.
std::optional<int> asCount(const Json& value) {
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number > std::numeric_limits<int>::max() || number != std::floor(number))
        return {};
    return static_cast<int>(number);
}

int countIn(const Json& file, const char* name) {
    const auto count = asCount(memberOf(file, name));
    if (!count) throw InputError(say("%1 is missing, or is not a whole number.", quote(name)));
    return *count;
}

const Json& listIn(const Json& file, const char* name) {
    const Json& list = memberOf(file, name);
    if (!list.is_array()) throw InputError(say("%1 is missing, or is not a list.", quote(name)));
    return list;
}

Setup setupIn(const Json& file) {
    Setup setup{.kind = textIn(file, "puzzle"),
                .start = textIn(file, "start"),
                .goal = textIn(file, "goal")};
    const Json& options = memberOf(file, "options");
    if (!options.is_object())
        throw InputError(say("%1 is missing, or is not in curly brackets.", quote("options")));
    const PuzzleKind& kind = findKind(setup.kind);
    if (kind.map) setup.source = textIn(file, "source");
    for (const auto& option : options.items()) {
        const std::string& name = option.key();
        if (std::ranges::count(kind.options, name, &PuzzleOption::name) == 0)
            throw InputError(say("The puzzle %1 has no option %2.", kind.name, quote(name)));
        setup.options[name] = textIn(options, name);
    }
    return setup;
}

std::vector<Move> readLegalMoves(const Puzzle& puzzle, const Json& list) {
    std::vector<Move> moves;
    State state = puzzle.start();
    for (const auto& entry : list) {
        const std::string text = entry.is_string() ? entry.get<std::string>() : "";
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

std::optional<SearchConfig> searchIn(const Json& file) {
    const Json& settings = memberOf(file, "search");
    if (settings.is_null()) return {};
    if (!settings.is_object())
        throw InputError(say("%1 is missing, or is not in curly brackets.", quote("search")));
    SearchConfig config;
    config.set("algorithm", textIn(settings, "algorithm"));
    for (const auto& setting : settings.items())
        config.set(setting.key(), textIn(settings, setting.key()));
    return config;
}

/// Null for rules in Prolog that do not work, or that this thread may not wait for.
PuzzlePtr puzzleToCheckWith(const Setup& setup) {
    if (!findKind(setup.kind).writtenInProlog) return makeInSpiteOfFaults(setup);
    try {
        return mayWait() ? makePuzzle(setup) : nullptr;
    } catch (const IncompleteSetup&) {
        return nullptr;
    }
}

SavedGame fromJson(const Json& file) {
    SavedGame game{.setup = setupIn(file)};
    const PuzzlePtr puzzle = puzzleToCheckWith(game.setup);
    const Json& moves = listIn(file, "moves");
    if (!puzzle) {
        for (const auto& entry : moves)
            game.moveNames.push_back(entry.is_string() ? entry.get<std::string>() : "");
    } else {
        game.moves = readLegalMoves(*puzzle, moves);
        if (findKind(game.setup.kind).writtenInProlog)
            game.moveNames = namesOf(game.moves, *puzzle);
    }
    game.search = searchIn(file);
    const bool hasItsHeuristics = puzzle && puzzle->isLoaded() &&
                                  std::ranges::all_of(puzzle->faults(), &SourceFault::warning);
    if (game.search && hasItsHeuristics) game.search->expectSuits(*puzzle);
    const Json& byPupil = listIn(file, "by_pupil");
    for (const auto& entry : byPupil)
        if (entry.is_boolean()) game.byPupil.push_back(entry.get<bool>());
    if (game.byPupil.size() != moves.size() || byPupil.size() != moves.size())
        throw InputError(say("%1 must hold one true or false for each move.", quote("by_pupil")));
    game.step = countIn(file, "step");
    if (game.step > std::ssize(moves))
        throw InputError(
            say("It stands at step %1, but holds only %2.", game.step, sayMoves(moves.size())));
    game.hints = countIn(file, "hints");
    return game;
}

/// Reports a syntax error in the last character that the parser has taken from `json`.
[[noreturn]] void refuseSyntax(const QString& path, std::istringstream& json) {
    json.clear();
    const std::string_view before = json.view().substr(0, std::streamoff(json.tellg()) - 1);
    throw InputError(say("The file %1 is damaged near line %2: it is not valid JSON.",
                         quotePath(path), std::ranges::count(before, '\n') + 1));
}

Json parseSavedFile(const QString& path) {
    const std::string text = decodeText(readFile(path));
    if (trimmed(text).empty()) throw InputError(say("The file %1 is empty.", quotePath(path)));

    std::istringstream json(asStrictJson(text));
    try {
        if (Json file = Json::parse(json); memberOf(file, "format") == formatName) return file;
    } catch (const Json::exception&) {
        // The file's name alone does not make other text, such as a board, a damaged game.
        const bool beginsAsJson = trimmed(text).starts_with('{');
        if (looksLikeSavedGame(beginsAsJson ? path : QString(), text)) refuseSyntax(path, json);
    }
    throw InputError(say("The file %1 is not a game saved by Statewalk.", quotePath(path)));
}

} // namespace

bool hasSavedGameSuffix(const QString& path) {
    return path.endsWith(".statewalk", Qt::CaseInsensitive);
}

bool looksLikeSavedGame(const QString& path, std::string_view bytes) {
    return hasSavedGameSuffix(path) || bytes.find("\"by_pupil\"") != std::string_view::npos;
}

void saveGame(const SavedGame& game, const QString& path) {
    const std::string text =
        safeFromTidying(toJson(game).dump(4, ' ', false, Json::error_handler_t::replace)) + '\n';
    if (text.size() > mostBytes)
        throw InputError(say("The game has too many moves to save: its file would be larger than "
                             "the limit of %1 MB.",
                             mostMegabytes));
    writeFile(path, QByteArray::fromStdString(text));
}

SavedGame loadGame(const QString& path) {
    const Json file = parseSavedFile(path);
    const int version = asCount(memberOf(file, "version")).value_or(0);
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
