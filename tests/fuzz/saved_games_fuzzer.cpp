// An input is a .statewalk file.

#include "files/saved_game.h"
#include "fuzz/properties.h"
#include "puzzles/catalog.h"

#include <QFile>
#include <QTemporaryDir>

void statewalk::fuzz::tryInput(std::string_view bytes) {
    static const QTemporaryDir folder;
    const QString path = folder.filePath("game.statewalk");
    QFile file(path);
    expect(file.open(QIODevice::WriteOnly), "the temporary folder takes a file");
    file.write(QByteArrayView(bytes).toByteArray());
    file.close();

    const auto game = unlessRefused([&] { return loadGame(path); });
    if (!game) return;
    const Path played = makePuzzle(game->setup)->follow(game->moves);
    expect(played.steps.size() == game->moves.size(), "a loaded game's moves are legal");
    expect(game->byPupil.size() == game->moves.size(), "each has its maker");
    expect(game->step >= 0 && game->step <= played.length(), "its step is among them");
    saveGame(*game, path);
    expect(loadGame(path) == *game, "it is saved and loaded back the same");
}
