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
    TransportBar(const Actions& actions, QWidget* parent = nullptr);

    /// Pauses the one before. Null leaves nothing to drive.
    void setPlayable(Playable* playable);

private:
    void refresh();

    const Actions& actions_;
    Playable* playable_ = nullptr;
    QPushButton* play_;
    QSlider* scrubber_;
    QLabel* counter_;
    QComboBox* speed_;
};

} // namespace statewalk::gui
