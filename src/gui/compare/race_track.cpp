#include "gui/compare/race_track.h"

#include "gui/compare/lane.h"
#include "gui/compare/race_banner.h"
#include "gui/widgets/panels.h"
#include "paint/typeface.h"

#include <algorithm>

namespace statewalk::gui {

RaceTrack::RaceTrack(const ViewContext& context, Race& race)
    : context_(context), race_(race), banner_(new RaceBanner(race, this)) {
    setAccessibleName(tr("The race"));
    connect(&race, &Race::lanesChanged, this, &RaceTrack::reset);
    connect(&race, &Race::changed, this, &RaceTrack::refresh);
}

QWidgetList RaceTrack::pictures() const {
    QWidgetList boards;
    for (int index = 0; index < inUse_; ++index)
        boards << lanes_[index]->board();
    return boards;
}

void RaceTrack::reset() {
    inUse_ = static_cast<int>(race_.racers().size());
    while (std::ssize(lanes_) < inUse_)
        lanes_.push_back(new Lane(context_, race_, lanes_.size(), this));
    for (int index = 0; index < std::ssize(lanes_); ++index) {
        if (index < inUse_) lanes_[index]->reset();
        lanes_[index]->setVisible(index < inUse_);
    }
    arrange();
}

void RaceTrack::refresh() {
    if (race_.racers().empty()) return;
    banner_->refresh();
    for (int index = 0; index < inUse_; ++index)
        lanes_[index]->refresh();
}

QSize RaceTrack::cellFor(QSize room, int columns) const {
    return {room.width() / columns, room.height() / (inUse_ / columns)};
}

int RaceTrack::columnsFor(QSize room, int letter) const {
    const Lane& lane = *lanes_.front();
    if (!lane.showsMap()) return inUse_;
    return std::ranges::max({inUse_, inUse_ == 4 ? 2 : 1}, {}, [&](int columns) {
        return lane.widthOfMap(cellFor(room, columns), letter,
                               columns < inUse_ ? Lane::Words::Beside : Lane::Words::AboveAndBelow);
    });
}

void RaceTrack::arrange() {
    const int letter = labelFont(size()).pixelSize();
    const int top = qRound(letter * 3.7);
    banner_->place({0, 0, width(), top}, letter);
    if (inUse_ == 0) return;

    // Each lane's cell begins with the gap that parts it from the one before.
    const QSize room(width() + gapBetweenCards, height() - top);
    const int columns = columnsFor(room, letter);
    const QSize cell = cellFor(room, columns);
    for (int index = 0; index < inUse_; ++index)
        lanes_[index]->place({index % columns * cell.width(),
                              top + index / columns * cell.height() + gapBetweenCards,
                              cell.width() - gapBetweenCards, cell.height() - gapBetweenCards},
                             std::min({letter, cell.width() / 13, cell.height() / 15}),
                             columns < inUse_ ? Lane::Words::Beside : Lane::Words::AboveAndBelow);
}

} // namespace statewalk::gui
