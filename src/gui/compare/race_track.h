#pragma once

#include "gui/compare/lane.h"
#include "gui/view/view.h"
#include "session/race.h"

namespace statewalk::gui {

class RaceBanner;

/// The picture of a race: a banner, and a lane for each search. It all scales with the window.
class RaceTrack : public QWidget {
    Q_OBJECT
public:
    RaceTrack(const ViewContext& context, Race& race);

    /// The whole race, and each lane's board.
    [[nodiscard]] QWidgetList pictures();
    QSize minimumSizeHint() const override { return {480, 340}; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    /// One way to arrange the lanes.
    struct Grid {
        int columns = 1;
        int top = 0; ///< below the banner; 0 if the banner is in a spare cell
        QSize cell;
        int letter = 0;
        Lane::Words words = Lane::Words::Below;

        [[nodiscard]] QRect cellAt(int index) const;
    };

    void reset();
    void refresh();
    void arrange();
    /// The grid that gives the largest pictures.
    [[nodiscard]] Grid bestGrid(int letter) const;
    [[nodiscard]] Grid gridOf(int columns, Lane::Words words, int letter) const;

    const ViewContext& context_;
    Race& race_;
    RaceBanner* banner_;
    std::vector<Lane*> lanes_;
    int inUse_ = 0; ///< the lanes after these are hidden
};

} // namespace statewalk::gui
