#pragma once

#include "gui/teach/lesson_run.h"

namespace statewalk::gui {

/// Presentation mode: a full screen for the picture, controlled by the two keys of a remote
/// clicker.
class Presenter : public QObject {
    Q_OBJECT
public:
    Presenter(PlaySession& session, LessonRun& lesson, const Actions& actions, QWidget* window);
    ~Presenter() override;

    /// Sets what the transport bar currently controls. It may be null.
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
    double usualPoints_ = 0; ///< the normal font size; set only while presenting
};

} // namespace statewalk::gui
