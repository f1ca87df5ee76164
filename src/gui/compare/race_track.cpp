#include "gui/compare/race_track.h"

#include "gui/compare/race_banner.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"
#include "paint/typeface.h"

#include <QAction>
#include <QShortcut>

#include <algorithm>

namespace statewalk::gui {

RaceTrack::RaceTrack(const ViewContext& context, Race& race)
    : context_(context), race_(race), banner_(new RaceBanner(race, this)) {
    setAccessibleName(tr("The race"));
    offerAsPicture(this, tr("The whole race"));
    for (std::size_t lane = 0; lane < Race::mostLanes; ++lane)
        new QShortcut(
            QString::number(lane + 1), this, [&race, lane] { race.togglePick(lane); },
            Qt::WidgetWithChildrenShortcut);
    connect(context.actions.present, &QAction::toggled, this, &RaceTrack::arrange);
    connect(&race, &Race::lanesChanged, this, &RaceTrack::reset);
    connect(&race, &Race::changed, this, &RaceTrack::refresh);
}

QWidgetList RaceTrack::pictures() {
    QWidgetList pictures{this};
    for (int index = 0; index < inUse_; ++index)
        pictures << lanes_[index]->board();
    return pictures;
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

QRect RaceTrack::Grid::cellAt(int index) const {
    return {QPoint(index % columns * (cell.width() + gapBetweenCards),
                   top + index / columns * (cell.height() + gapBetweenCards)),
            cell};
}

RaceTrack::Grid RaceTrack::gridOf(int columns, Lane::Words words, int letter) const {
    const int rows = (inUse_ + columns - 1) / columns;
    const int top =
        rows * columns > inUse_ ? 0 : RaceBanner::heightAbove(width(), letter) + gapBetweenCards;
    const QSize cell((width() + gapBetweenCards) / columns - gapBetweenCards,
                     (height() - top + gapBetweenCards) / rows - gapBetweenCards);
    const int fitting = std::max(12, std::min(cell.width() / 12, cell.height() / 17));
    return {columns, top, cell, std::min(letter, fitting), words};
}

RaceTrack::Grid RaceTrack::bestGrid(int letter) const {
    const Lane& lane = *lanes_.front();
    std::vector grids{gridOf(inUse_, Lane::Words::Below, letter)};
    if (!lane.showsMap()) return grids.front(); // piles are compared side by side
    for (const Lane::Words words : {Lane::Words::Below, Lane::Words::Above})
        grids.push_back(gridOf((inUse_ + 1) / 2, words, letter));
    return std::ranges::max(grids, {}, [&](const Grid& grid) {
        return lane.widthOfMap(grid.cell, grid.letter, grid.words);
    });
}

void RaceTrack::arrange() {
    if (inUse_ == 0) return;
    // While presenting, the words give way to the pictures and their labels.
    const double share = context_.actions.present->isChecked() ? 0.82 : 1;
    const int letter =
        std::max(fontInfo().pixelSize(), qRound(share * labelFont(size()).pixelSize()));
    const Grid grid = bestGrid(letter);
    banner_->place(grid.top == 0 ? grid.cellAt(inUse_)
                                 : QRect(0, 0, width(), grid.top - gapBetweenCards),
                   letter);
    for (int index = 0; index < inUse_; ++index)
        lanes_[index]->place(grid.cellAt(index), grid.letter, grid.words);
}

} // namespace statewalk::gui
