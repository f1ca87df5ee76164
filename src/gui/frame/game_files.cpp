#include "gui/frame/game_files.h"

#include "files/read_file.h"
#include "files/saved_game.h"
#include "files/store_preference.h"
#include "files/write_file.h"
#include "gui/edit/opening_dialog.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "lessons/guided/read_lesson.h"
#include "puzzles/catalog.h"
#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/reading.h"

#include <QSettings>

namespace statewalk::gui {
namespace {

constexpr auto recentFilesKey = "files/recent";

QString savedGames() {
    return GameFiles::tr("Statewalk files (*.statewalk)");
}

/// Any puzzle's files can be opened, whichever puzzle is on show.
QString filesThatOpen() {
    QStringList patterns{"*.statewalk", "*.txt"};
    QStringList filters{savedGames()};
    for (const PuzzleKind& kind : catalog()) {
        if (!kind.map) continue;
        filters << toQt(kind.map->fileFilter);
        patterns << filters.last().section('(', -1).chopped(1).split(' ');
    }
    patterns.removeDuplicates();
    filters.prepend(GameFiles::tr("Puzzles and lessons (%1)").arg(patterns.join(' ')));
    return filters.join(";;");
}

} // namespace

GameFiles::GameFiles(PlaySession& session, SearchRun& search, Clock& clock, QWidget* window)
    : session_(session), search_(search), clock_(clock), window_(window) {
    connect(&session, &PlaySession::puzzleChanged, this, &GameFiles::currentPathChanged);
}

QStringList GameFiles::recentFiles() {
    return QSettings().value(recentFilesKey).toStringList();
}

void GameFiles::addRecentFile(const QString& path) {
    constexpr int mostListed = 10;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    storePreference(recentFilesKey, paths.mid(0, mostListed));
}

void GameFiles::followRevision(const PuzzlePtr& revised) {
    if (!currentPath().isEmpty()) revisedSetup_ = revised->setup();
}

QString GameFiles::currentPath() const {
    const Setup shown = session_.puzzle()->setup();
    return shown == setupInFile_ || shown == revisedSetup_ ? path_ : QString();
}

void GameFiles::askAndOpen() {
    askForFileToOpen(window_, {}, filesThatOpen(), std::bind_front(&GameFiles::open, this));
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
    reader_.start([this, path, use, shown = session_.puzzle(),
                   goal = session_.defaultGoal()](const Job::Worker&) -> Job::Finish {
        const std::string bytes = readFile(path);
        const std::string fault = say("The file %1 cannot be opened.", quotePath(path));
        if (blaming(fault, [&] { return looksLikeLesson(bytes); }))
            return [this, path] { emit lessonFound(path); };
        const auto show = [this, path, use, note = encodingNote(bytes)](const PlayRecord& record) {
            session_.open(record);
            session_.sayWhatWasUnderstood(note);
            if (use == Use::Original) addRecentFile(path);
            emit opened();
        };
        if (!looksLikeSavedGame(path, bytes))
            return std::bind_front(
                &GameFiles::chooseOpening, this, path,
                blaming(fault, [&] { return openingsOfFile(*shown, bytes, goal); }), show);
        const SavedGame saved = loadGame(path);
        const PlayRecord record = PlayRecord::restored(saved, goal);
        return [=, this, search = saved.search] {
            show(record);
            if (search) search_.setConfig(*search);
            const bool whole = session_.byPupil() == record.byPupil; // or Save would lose the rest
            remember(use == Use::Original && whole ? path : QString());
        };
    });
}

void GameFiles::chooseOpening(const QString& path, const std::vector<Opening>& openings,
                              const std::function<void(const PlayRecord&)>& show) {
    const auto confirm = [this, show](const Opening& opening) {
        OpeningDialog::confirm(opening, clock_, window_, [show](const PuzzlePtr& puzzle) {
            show(PlayRecord::fresh(puzzle));
        });
    };
    if (openings.size() == 1) return confirm(openings.front());
    std::vector<BoxButton> buttons;
    buttons.reserve(openings.size());
    for (const Opening& opening : openings)
        buttons.push_back({withoutMnemonics(findKind(opening.puzzle()->kindName()).title),
                           std::bind_front(confirm, opening)});
    askToChoose(window_,
                tr("The file %1 could be meant for more than one puzzle. Which one is it for?")
                    .arg(toQt(quotePath(QFileInfo(path).fileName()))),
                buttons, tr("Cancel"));
}

void GameFiles::save() {
    if (currentPath().isEmpty())
        askAndSave();
    else
        saveTo(path_);
}

void GameFiles::askAndSave() {
    askForFileToSave(window_, toQt(session_.puzzle()->kindName()) + ".statewalk", savedGames(),
                     [this](const QString& path) {
                         // The dialog takes the end of a name such as j.smith for a suffix.
                         const bool bare =
                             !hasSavedGameSuffix(path) && !QFile::exists(path + ".statewalk");
                         saveTo(bare ? path + ".statewalk" : path);
                     });
}

void GameFiles::saveTo(const QString& path) {
    try {
        SavedGame game = session_.record().saved();
        game.search = search_.config();
        saveGame(game, path);
        remember(path);
        addRecentFile(path);
        emit saved();
    } catch (const InputError& error) {
        warn(error.what());
    }
}

void GameFiles::askAndExportMap() {
    const PuzzleKind& kind = findKind(session_.puzzle()->kindName());
    if (!kind.map) return;
    askForFileToSave(window_, toQt(kind.name + "." + kind.map->suffix), toQt(kind.map->fileFilter),
                     std::bind_front(&GameFiles::exportMapTo, this));
}

void GameFiles::exportMapTo(const QString& path) {
    try {
        writeFile(path, QByteArray::fromStdString(session_.puzzle()->setup().source));
        addRecentFile(path);
        emit saved();
    } catch (const InputError& error) {
        warn(error.what());
    }
}

void GameFiles::remember(const QString& path) {
    path_ = path;
    setupInFile_ = session_.puzzle()->setup();
    revisedSetup_.reset();
    emit currentPathChanged();
}

void GameFiles::warn(const QString& text) {
    showWarning(window_, text);
}

} // namespace statewalk::gui
