#pragma once

#include "gui/view/view.h"
#include "session/race.h"

namespace statewalk::gui {

class Lane;
class RaceBanner;

/// The picture of a race: a banner, and a lane for each search. It all scales with the window.
class RaceTrack : public QWidget {
    Q_OBJECT
public:
    RaceTrack(const ViewContext& context, Race& race);

    [[nodiscard]] QWidgetList pictures() const;
    QSize minimumSizeHint() const override { return {480, 340}; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void reset();
    void refresh();
    void arrange();
    /// The number of lanes side by side that gives the largest pictures.
    [[nodiscard]] int columnsFor(QSize room, int letter) const;
    [[nodiscard]] QSize cellFor(QSize room, int columns) const;

    const ViewContext& context_;
    Race& race_;
    RaceBanner* banner_;
    std::vector<Lane*> lanes_;
    int inUse_ = 0; ///< the lanes after these are hidden
};

} // namespace statewalk::gui
