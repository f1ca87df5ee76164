#pragma once

#include "session/race.h"

#include <QPushButton>

namespace statewalk::gui {

/// The button with which the pupil predicts that a lane will win. Once the race has started, it
/// stays only in the picked lane, as a tag.
class PickButton : public QPushButton {
    Q_OBJECT
public:
    PickButton(Race& race, std::size_t lane, QWidget* parent);

    void refresh();
    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void nextCheckState() override { race_.togglePick(lane_); }

private:
    Race& race_;
    std::size_t lane_;
};

} // namespace statewalk::gui
