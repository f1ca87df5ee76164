#pragma once

#include "gui/teach/lesson_run.h"

namespace statewalk::gui {

/// Full screen with large type, and the two keys of a clicker.
class Presenter : public QObject {
    Q_OBJECT
public:
    Presenter(PlaySession& session, LessonRun& lesson, const Actions& actions, QWidget* window);
    ~Presenter() override;

    /// What the transport drives just now. It may be null.
    void setPlayable(Playable* playable) { playable_ = playable; }

private:
    void present(bool on);
    void enableKeys();
    void sizeType();
    void goOn();
    void goBack();
    void goOnInLesson();

    PlaySession& session_;
    LessonRun& lesson_;
    const Actions& actions_;
    QWidget* window_;
    Playable* playable_ = nullptr;
    double usualPoints_ = 0; ///< set while presenting
};

} // namespace statewalk::gui
