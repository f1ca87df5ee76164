#include "session/last_state.h"

#include "model/waiting.h"
#include "session/hand_over.h"
#include "text/input_error.h"

#include <QCoreApplication>

#include <set>

namespace statewalk {
namespace {

using WorkType = WorkFile::Type;

/// A very long solution would not fit in a file, and Solve finds it again.
SavedGame shortEnoughToKeep(SavedGame game) {
    constexpr int mostMoves = 100'000;
    if (std::ssize(game.moves) <= mostMoves) return game;
    game.moves.resize(mostMoves);
    if (!game.moveNames.empty()) game.moveNames.resize(mostMoves);
    game.byPupil.resize(mostMoves);
    game.step = std::min(game.step, mostMoves);
    return game;
}

} // namespace

LastState::LastState(const QString& folder, std::string defaultGoal)
    : folder_(folder), defaultGoal_(std::move(defaultGoal)) {
    for (const WorkFile& file : folder_.files()) {
        try {
            if (file.type == WorkType::Text) {
                problem_ = tr("What you last typed in the editor is under File > Recent work.");
                continue;
            }
            const SavedGame saved = loadGame(file.path);
            record_ = PlayRecord::restored(saved, defaultGoal_);
            lastSearch_ = saved.search;
            gameFiles_[record_->puzzle] = std::make_shared<QString>(file.path);
            break;
        } catch (const InputError& error) {
            problem_ = tr("Your last puzzle could not be brought back. %1").arg(error.what());
        }
    }
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(400);
    connect(&delay_, &QTimer::timeout, this, [this] {
        if (writer_.activeThreadCount() > 0) return schedule(); // or a slow disk builds a queue
        writeGame();
        writeDraft();
    });
}

LastState::~LastState() {
    waitFor(writer_);
}

void LastState::keep(const PlaySession& session, const SearchRun* search) {
    session_ = &session;
    search_ = search;
    if (record_) needsNoWriting_ = withSearch(session.permittedPart(*record_).saved());
    if (search) connect(search, &SearchRun::methodChanged, this, &LastState::schedule);
    connect(&session, &PlaySession::leavingRecord, this, &LastState::writeGame);
    connect(&session, &PlaySession::replacing, this, [this, &session](const PuzzlePtr& with) {
        if (const auto old = gameFiles_.find(session.puzzle()); old != gameFiles_.end())
            gameFiles_[with] = old->second;
    });
    connect(&session, &PlaySession::redrawn, this, &LastState::writeRedrawn);
    connect(&session.timeline(), &Timeline::changed, this, &LastState::schedule);
    restoreOtherKinds();
    schedule();
}

SavedGame LastState::withSearch(SavedGame game) const {
    if (search_) game.search = search_->config();
    return game;
}

void LastState::restoreOtherKinds() {
    reader_.start([this, goal = defaultGoal_,
                   folder = WorkFolder(folder_.path())](const Job::Worker& worker) {
        // Prolog starts only when the pupil goes back to a puzzle that needs it.
        const NoWaitingScope withoutProlog([](const SlowWork& work) { work(); });
        std::set<std::string> kinds;
        for (const WorkFile& file : folder.files()) {
            if (file.type == WorkType::Text || kinds.contains(file.kind)) continue;
            try {
                const PlayRecord record = PlayRecord::restored(loadGame(file.path), goal);
                kinds.insert(record.puzzle->kindName());
                worker.post([this, record, path = file.path] {
                    gameFiles_[record.puzzle] = std::make_shared<QString>(path);
                    emit restored(record);
                });
            } catch (const InputError&) {
                continue; // opening it from the menu gives the reason
            }
        }
        return [] {};
    });
}

void LastState::passOverNextPuzzle() {
    connect(
        session_, &PlaySession::puzzleChanged, this,
        [this] { needsNoWriting_ = withSearch(session_->record().saved()); },
        Qt::SingleShotConnection);
}

void LastState::keepDraft(const PuzzlePtr& drawing) {
    waitingDrawing_ = drawing;
    waitingText_.reset();
    schedule();
}

void LastState::keepDraftText(const std::string& kind, const QString& text) {
    waitingText_ = {kind, text.toUtf8()};
    schedule();
}

void LastState::endDraft(Draft outcome) {
    waitingText_.reset();
    if (outcome == Draft::Discarded) waitingDrawing_.reset();
    writeDraft();
    if (outcome == Draft::Discarded)
        write(WorkType::Drawing, [drawing = drawingFile_, text = textFile_] {
            for (const QString& path : {*drawing, *text})
                if (!path.isEmpty()) QFile::remove(path);
        });
    drawingFile_ = std::make_shared<QString>();
    textFile_ = std::make_shared<QString>();
}

bool LastState::flush() {
    writeGame();
    writeDraft();
    const bool done = waitFor(writer_, 5000);
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall); // to hear how the writes went
    return done;
}

bool LastState::finish() {
    const bool done = flush();
    session_ = nullptr;
    return done;
}

void LastState::schedule() {
    if (!delay_.isActive()) delay_.start();
}

void LastState::writeGame() {
    if (!session_ || session_->showsLessonPuzzle()) return;
    SavedGame now = withSearch(shortEnoughToKeep(session_->record().saved()));
    if (std::exchange(needsNoWriting_, now) == now) return;

    std::erase_if(gameFiles_, [](const auto& entry) { return entry.first.expired(); });
    LatestFile& file = gameFiles_[session_->puzzle()];
    if (!file) file = std::make_shared<QString>();
    const WorkType type = now.byPupil.empty() ? WorkType::Start : WorkType::Game;
    write(type,
          [this, file, type, saved = std::move(now)] { *file = folder_.add(saved, type, *file); });
}

void LastState::writeDraft() {
    if (const PuzzlePtr drawing = std::exchange(waitingDrawing_, {}))
        write(WorkType::Drawing, [this, drawing, file = drawingFile_, text = textFile_] {
            *file = folder_.add({.setup = drawing->setup()}, WorkType::Drawing, *file);
            if (!text->isEmpty()) QFile::remove(std::exchange(*text, {}));
        });
    if (const auto typed = std::exchange(waitingText_, {}))
        write(WorkType::Text, [this, kind = typed->first, text = typed->second, file = textFile_] {
            *file = folder_.addText(kind, text, *file);
        });
}

/// Changes that follow one another make one drawing, so that they never push out older drawings.
void LastState::writeRedrawn(const PuzzlePtr& before) {
    if (!session_ || session_->showsLessonPuzzle()) return;
    if (std::exchange(redrawn_, session_->puzzle()).lock() != before)
        redrawnFile_ = std::make_shared<QString>();
    write(WorkType::Drawing, [this, drawing = session_->puzzle(), file = redrawnFile_] {
        *file = folder_.add({.setup = drawing->setup()}, WorkType::Drawing, *file);
    });
}

void LastState::write(WorkType type, std::function<void()> save) {
    runOn(writer_, [this, type, save = std::move(save)] {
        QString failure;
        try {
            save();
        } catch (...) {
            failure = describeCurrentException();
        }
        postTo(*this, [this, type, failure] { hearOfWrite(type, failure); });
    });
}

void LastState::hearOfWrite(WorkType type, const QString& failure) {
    if (type == WorkType::Drawing) whyDrawingIsNotKept_ = failure;
    if (!failure.isEmpty()) needsNoWriting_.reset(); // so that it is tried again before quitting
    // A classroom account may have nowhere to write, so this is not said again at every move.
    // A drawing is worth saying it again.
    const bool saidAlready = !std::exchange(lastFailure_, failure).isEmpty();
    if (failure.isEmpty() || (saidAlready && type != WorkType::Drawing)) return;
    qWarning("%s", qUtf8Printable(failure));
    emit failed(tr("Your work cannot be kept for next time, so save it somewhere else "
                   "with File > Save as. %1")
                    .arg(failure));
}

} // namespace statewalk
