#include "gui/frame/game_files.h"

#include "gui/game/problems.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "lessons/guided/read_lesson.h"
#include "lessons/read_file.h"
#include "lessons/write_file.h"
#include "model/input_error.h"
#include "model/message.h"

#include "puzzles/catalog.h"

namespace statewalk::gui {
namespace {

QString savedGames() {
    return GameFiles::tr("Statewalk files (*.statewalk)");
}

QString besides(const QString& lastPath, const std::string& name) {
    return QFileInfo(lastPath).dir().filePath(toQt(name));
}

bool holdsSavedGame(const QString& path, const std::string& bytes) {
    return path.endsWith(".statewalk", Qt::CaseInsensitive) ||
           bytes.find("\"by_pupil\"") != std::string::npos;
}

/// A plain file does not name its puzzle, so it is read as the one on show. Failing that it may
/// be a map; but a faulty map keeps its own message, and is never tried as another kind.
PuzzlePtr readPlainFile(const Puzzle& shown, const QString& path, const std::string& bytes) {
    const PuzzleKind& kind = findKind(shown.kindName());
    try {
        return kind.map ? withSourceText(shown, bytes) : withStartText(shown, bytes);
    } catch (const InputError& error) {
        const QString pattern = "*." + QFileInfo(path).suffix().toLower();
        for (const PuzzleKind& other : catalog()) {
            const Setup asMap{.kind = other.name, .source = bytes};
            if (!kind.map && other.map && toQt(other.map->fileFilter).contains(pattern) &&
                isReadable(asMap))
                return makeForWindow(asMap);
        }
        throw InputError(say("The file %1 cannot be opened as %2. %3 If it is for another puzzle, "
                             "choose that first.",
                             quotePath(path), kind.title, error.what()));
    }
}

} // namespace

GameFiles::GameFiles(Game& game, QWidget* window) : game_(game), window_(window) {
    connect(&game, &Game::puzzleChanged, this, &GameFiles::currentPathChanged);
}

QString GameFiles::currentPath() const {
    return game_.puzzle()->setup() == setupInFile_ ? path_ : QString();
}

void GameFiles::askAndOpen() {
    const auto& map = findKind(game_.puzzle()->kindName()).map;
    const QString filter = map ? toQt(map->fileFilter).replace('(', "(*.statewalk ") : savedGames();
    askForFileToOpen(window_, QFileInfo(path_).path(), filter,
                     std::bind_front(&GameFiles::open, this));
}

void GameFiles::askAndOpenIn(const QString& folder) {
    // A share that is down can take many seconds to say so.
    reader_.start([this, folder](const Job::Worker&) -> Job::Finish {
        return [this, folder, there = QFileInfo(folder).isDir()] {
            if (!there)
                return warn(tr("The folder %1 cannot be reached.").arg(toQt(quotePath(folder))));
            askForFileToOpen(window_, folder, {}, std::bind_front(&GameFiles::openCopy, this));
        };
    });
}

void GameFiles::read(const QString& path, Use use) {
    reader_.start([this, path, use, shown = game_.puzzle()](const Job::Worker&) -> Job::Finish {
        try {
            const std::string bytes = readFile(path);
            if (looksLikeLesson(bytes)) return [this, path] { emit lessonFound(path); };
            if (!holdsSavedGame(path, bytes))
                return [this, puzzle = readPlainFile(*shown, path, bytes)] {
                    game_.open(puzzle);
                    emit opened();
                };
            const SavedGame saved = loadGame(path);
            const Round round = Round::restored(saved);
            const bool whole = round.byPupil == saved.byPupil;
            return [=, this] {
                game_.open(round);
                remember(use == Use::Original && whole ? path : QString());
                emit opened();
            };
        } catch (const InputError& error) {
            return [this, text = QString(error.what())] {
                warn(tr("%1\n\nNothing has been changed.").arg(text));
            };
        }
    });
}

void GameFiles::save() {
    if (currentPath().isEmpty())
        askAndSave();
    else
        saveTo(path_);
}

void GameFiles::askAndSave() {
    askForFileToSave(window_, besides(path_, game_.puzzle()->kindName() + ".statewalk"),
                     savedGames(), [this](const QString& path) {
                         // The dialog takes the end of a name such as j.smith for a suffix.
                         const bool bare = !path.endsWith(".statewalk", Qt::CaseInsensitive) &&
                                           !QFile::exists(path + ".statewalk");
                         saveTo(bare ? path + ".statewalk" : path);
                     });
}

void GameFiles::saveTo(const QString& path) {
    try {
        saveGame(game_.round().saved(), path);
        remember(path);
    } catch (const InputError& error) {
        warn(error.what());
    }
}

void GameFiles::askAndExportMap() {
    const PuzzleKind& kind = findKind(game_.puzzle()->kindName());
    if (!kind.map) return;
    askForFileToSave(window_, besides(path_, kind.name + "." + kind.map->suffix),
                     toQt(kind.map->fileFilter), std::bind_front(&GameFiles::exportMapTo, this));
}

void GameFiles::exportMapTo(const QString& path) {
    try {
        writeFile(path, QByteArray::fromStdString(game_.puzzle()->setup().source));
    } catch (const InputError& error) {
        warn(error.what());
    }
}

void GameFiles::remember(const QString& path) {
    path_ = path;
    setupInFile_ = game_.puzzle()->setup();
    emit currentPathChanged();
}

void GameFiles::warn(const QString& text) {
    showWarning(window_, text);
}

} // namespace statewalk::gui
