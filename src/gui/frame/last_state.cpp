#include "gui/frame/last_state.h"

#include "model/input_error.h"

#include <QDir>

namespace statewalk::gui {

LastState::LastState(const QString& folder) {
    for (int copy = 1; !round_; ++copy) {
        path_ = QDir(folder).filePath(copy == 1 ? QStringLiteral("last.statewalk")
                                                : QStringLiteral("last-%1.statewalk").arg(copy));
        if (!QFile::exists(path_)) break;
        try {
            round_ = Round::restored(loadGame(path_));
            problem_.clear();
        } catch (const InputError& error) {
            problem_ = tr("Your last puzzle could not be brought back. %1").arg(error.what());
        }
    }
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(1000);
    connect(&delay_, &QTimer::timeout, this, &LastState::write);
}

void LastState::keep(const Game& game) {
    game_ = &game;
    connect(&game.timeline(), &Timeline::changed, this, [this] {
        if (!delay_.isActive()) delay_.start();
    });
}

void LastState::passOverNextPuzzle() {
    connect(
        game_, &Game::puzzleChanged, this, [this] { passedOver_ = game_->round().saved(); },
        Qt::SingleShotConnection);
}

void LastState::finish() {
    if (game_) write();
    game_ = nullptr;
    writer_.waitForDone();
}

void LastState::write() {
    if (!game_) return;
    SavedGame now = game_->round().saved();
    if (now == passedOver_) return;
    passedOver_.reset();
    writer_.start([path = path_, saved = std::move(now)] {
        try {
            QDir().mkpath(QFileInfo(path).path());
            saveGame(saved, path);
        } catch (const InputError& error) {
            // A classroom account may have nowhere to write. The lesson goes on.
            qInfo("%s", error.what());
        }
    });
}

} // namespace statewalk::gui
