#pragma once

#include "gui/view/actions.h"
#include "session/playable.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace statewalk::gui {

/// Play, step and scrub, for whatever is on show.
class TransportBar : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    /// Builds the contents. Call it once, after the form has made the widget.
    void attach(const Actions& actions);

    /// Pauses the one before. Null leaves nothing to drive.
    void setPlayable(Playable* playable);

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
