// What the programs read as they start. An input is console~FILE~WORD~WORD..., the same after
// window, settings~TEXT, or else a .statewalk file.

#include "command_line/read_setup.h"
#include "files/saved_game.h"
#include "files/site_settings.h"
#include "fuzz/properties.h"
#include "puzzles/catalog.h"
#include "puzzles/own_heuristics.h"

#include <algorithm>

namespace statewalk::fuzz {
namespace {

void expectSameSearch(const SearchConfig& search) {
    SearchConfig again;
    for (const auto& [name, value] : search.settings())
        again.set(name, value);
    expect(again.settings() == search.settings(), "a search's settings make the same search");
}

void tryAsCommandLine(command_line::Dialect dialect, std::string_view bytes) {
    const std::string file = takeField(bytes);
    const std::vector<std::string> words = takeFields(bytes);
    command_line::Options options{{"goal", "STATE"}, {"file", "PATH"}, {"count", "N"}, {"v"}};
    for (const std::string& name : SearchConfig::settingNames())
        options.push_back({name, "VALUE"});

    unlessRefused([&] {
        const command_line::Arguments arguments(
            {.command = "solve", .options = options, .dialect = dialect}, words);
        arguments.expectPuzzle();
        expect(arguments.amount("count").value_or(1) > 0, "an amount is above 0");
        expect(arguments.count("count").value_or(1) > 0, "and so is a count");
        SearchConfig search{"astar"};
        for (const std::string& name : SearchConfig::settingNames())
            if (const auto value = arguments.text(name)) search.set(name, *value);
        expectSameSearch(search);
        const PuzzlePtr puzzle = makePuzzle(command_line::readSetup(
            arguments, [&](const std::string&) { return std::string(file); }));
        search.expectSuits(*puzzle);
        return puzzle->start();
    });
}

void tryAsSettings(std::string_view bytes) {
    const SiteSettings settings = readSiteSettings(temporaryFile("statewalk.ini", bytes));
    std::ranges::for_each(settings.faults, expectPrintable);
    expectSameSearch(settings.search);
}

void tryAsSavedGame(std::string_view bytes) {
    const QString path = temporaryFile("game.statewalk", bytes);
    const auto game = unlessRefused([&] { return loadGame(path); });
    if (!game) return;
    const auto puzzle = unlessRefused([&] { return makePuzzle(game->setup); });
    expect(puzzle || findKind(game->setup.kind).writtenInProlog ||
               game->setup.options.contains(heuristicFileOption),
           "only a game with Prolog in it opens in spite of a fault");
    if (puzzle) {
        const Path played = (*puzzle)->follow(game->moves);
        expect(played.steps.size() == game->moves.size(), "a loaded game's moves are legal");
        expect(game->byPupil.size() == game->moves.size(), "each has its maker");
        expect(game->step >= 0 && game->step <= played.length(), "its step is among them");
    }
    saveGame(*game, path);
    expect(loadGame(path) == *game, "it is saved and loaded back the same");
}

} // namespace

void tryInput(std::string_view bytes) {
    std::string_view rest = bytes;
    const std::string form = takeField(rest);
    if (form == "console") return tryAsCommandLine(command_line::Dialect::Console, rest);
    if (form == "window") return tryAsCommandLine(command_line::Dialect::Window, rest);
    if (form == "settings") return tryAsSettings(rest);
    tryAsSavedGame(bytes);
}

} // namespace statewalk::fuzz
