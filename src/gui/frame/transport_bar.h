#pragma once

#include "gui/view/actions.h"
#include "session/playable.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace statewalk::gui {

/// The playback controls: play, step and a slider, for whatever is on show.
class TransportBar : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    /// Builds the contents. Call it once, after the form has made the widget.
    void attach(const Actions& actions);

    /// Sets what the bar controls, and pauses what it controlled before. It may be null.
    void setPlayable(Playable* playable);
    /// Chooses one of the speeds in the list.
    void setSpeed(double speed);

private:
    void refresh();

    const Actions* actions_ = nullptr;
    Playable* playable_ = nullptr;
    QPushButton* play_ = nullptr;
    QSlider* scrubber_ = nullptr;
    QLabel* counter_ = nullptr;
    QComboBox* speed_ = nullptr;
};

} // namespace statewalk::gui
