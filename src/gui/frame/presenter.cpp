#include "gui/frame/presenter.h"

#include "gui/widgets/controls.h"

#include <QApplication>
#include <QScreen>

namespace statewalk::gui {

Presenter::Presenter(PlaySession& session, LessonRun& lesson, const Actions& actions,
                     QWidget* window)
    : session_(session), lesson_(lesson), actions_(actions), window_(window) {
    connect(actions.present, &QAction::toggled, this, &Presenter::present);
    connect(actions.goOn, &QAction::triggered, this, &Presenter::goOn);
    connect(actions.goBack, &QAction::triggered, this, &Presenter::goBack);
    connect(&lesson, &LessonRun::stepChanged, this, &Presenter::enableKeys);
    enableKeys();
}

Presenter::~Presenter() {
    if (usualPoints_ > 0) resizeAllText(usualPoints_);
}

void Presenter::present(bool on) {
    if (on)
        usualPoints_ = QApplication::font().pointSizeF();
    else
        resizeAllText(std::exchange(usualPoints_, 0));
    window_->setWindowState(window_->windowState().setFlag(Qt::WindowFullScreen, on));
    sizeType();
    enableKeys();
}

/// The room goes to the picture, so the controls grow only on a screen with many pixels.
void Presenter::sizeType() {
    if (usualPoints_ == 0) return;
    constexpr double pixelsDownForEachPoint = 76;
    constexpr double pixelsAcrossForEachPoint = 100;
    const QSizeF screen = QSizeF(window_->screen()->size()) * 96 / window_->logicalDpiY();
    const double points =
        std::max(usualPoints_, std::min(screen.width() / pixelsAcrossForEachPoint,
                                        screen.height() / pixelsDownForEachPoint));
    if (points != QApplication::font().pointSizeF()) resizeAllText(points);
}

/// At other times, lists scroll by these keys.
void Presenter::enableKeys() {
    for (QAction* action : {actions_.goOn, actions_.goBack})
        action->setEnabled(lesson_.isOpen() || actions_.present->isChecked());
}

void Presenter::goOn() {
    if (lesson_.isOpen()) return goOnInLesson();
    if (!playable_) return;
    const bool nothingAhead =
        playable_ == &session_.timeline() && playable_->position() == playable_->length();
    if (nothingAhead && actions_.solve->isEnabled()) session_.solve();
    playable_->step(1);
}

/// A question gives up its answer before the page turns. Where there is something to watch, one
/// press plays it, and another skips to its end.
void Presenter::goOnInLesson() {
    const bool open = !lesson_.finished() && !lesson_.status().done;
    const LessonTask deed = lesson_.step().deed;
    const bool hasAnswer = lesson_.asking() || deed == LessonTask::FillTable ||
                           deed == LessonTask::OpenPanel || lesson_.step().writes();
    if (open && actions_.present->isChecked() && hasAnswer && !lesson_.revealed())
        return lesson_.reveal();
    const bool toWatch = deed == LessonTask::WatchSearch || deed == LessonTask::WatchSolution ||
                         deed == LessonTask::WatchRace;
    const bool waits = playable_ && open && !lesson_.status().lost && !lesson_.asking();
    if (!toWatch || !waits ||
        (deed != LessonTask::WatchSolution) == (playable_ == &session_.timeline()))
        return lesson_.goTo(lesson_.number() + 1);
    if (playable_->playing()) return playable_->seek(playable_->length());
    if (deed == LessonTask::WatchSolution) session_.solve();
    playable_->togglePlaying();
}

void Presenter::goBack() {
    if (lesson_.isOpen())
        lesson_.goTo(lesson_.number() - 1);
    else if (playable_)
        playable_->step(-1);
}

} // namespace statewalk::gui
