// Where the parts of a lane go. The picture gets all the room that the words can spare.

#include "gui/compare/count_label.h"
#include "gui/compare/fitted_text.h"
#include "gui/compare/lane.h"
#include "gui/compare/lane_board.h"
#include "gui/compare/pick_button.h"
#include "gui/compare/pile.h"
#include "gui/compare/racer_button.h"

#include <algorithm>

namespace statewalk::gui {
namespace {

constexpr int laneMargin = 6;
constexpr int gapInLane = 3;
// The sizes of a lane's parts, in letters.
constexpr double rowHeight = 1.7;
constexpr double twoLinesHeight = 2.2;
constexpr double stackedCountHeight = 5.4;
constexpr double flatBarHeight = 0.45;
constexpr double countWidth = 12.5;
constexpr double countHeight = 2.3;
constexpr double tagWidth = 5.6;
constexpr double narrowestStrip = 6;
constexpr double widestStrip = 10;

/// A wide lane has its name and its count in one row, and needs only one line for its status.
bool isWideLane(int width, int letter) {
    return width >= 26 * letter;
}

double statusHeight(bool wide) {
    return wide ? 1.9 : 2.2;
}

/// Takes a row off the top of an area.
QRect cutTop(QRect& area, int height) {
    const QRect row(area.topLeft(), QSize(area.width(), height));
    area.setTop(row.bottom() + 1 + gapInLane);
    return row;
}

QRect cutBottom(QRect& area, int height) {
    const QRect row = area.adjusted(0, area.height() - height, 0, 0);
    area.setBottom(row.top() - 1 - gapInLane);
    return row;
}

QRect cutRight(QRect& area, int width) {
    const QRect column = area.adjusted(area.width() - width, 0, 0, 0);
    area.setRight(column.left() - 1 - gapInLane);
    return column;
}

} // namespace

double Lane::widthOfMap(QSize lane, int letter, Words words) const {
    const bool wide = isWideLane(lane.width(), letter);
    const QSizeF taken =
        words == Words::Above
            ? QSizeF(narrowestStrip, twoLinesHeight)
            : QSizeF(0, (wide ? twoLinesHeight : rowHeight + countHeight) + statusHeight(wide));
    const QSizeF room = lane - taken * letter - QSizeF(2, 3) * laneMargin;
    return std::min(room.width(), room.height() * aspect_);
}

void Lane::place(const QRect& area, int letter, Words words) {
    letter_ = letter;
    words_ = words;
    setGeometry(area);
    arrange();
}

void Lane::arrange() {
    const bool wide = isWideLane(width(), letter_);
    QRect rest = rect().adjusted(laneMargin, laneMargin, -laneMargin, -laneMargin + 1);
    const bool twoLines = words_ == Words::Above || (wide && showsMap());
    QRect header = cutTop(rest, pixels(twoLines ? twoLinesHeight : rowHeight));
    QRect status;
    QRect count;
    if (words_ == Words::Above) {
        const int spare = rest.width() - qRound(rest.height() * aspect_);
        status = cutRight(header, header.width() * 11 / 20);
        count = cutRight(rest, std::clamp(spare, pixels(narrowestStrip), pixels(widestStrip)));
    } else {
        status = cutBottom(rest, pixels(statusHeight(wide)));
        count = wide ? cutRight(header, pixels(countWidth)) : cutBottom(rest, pixels(countHeight));
    }
    const int slack = (header.height() - pixels(rowHeight)) / 2;
    placeName(header.adjusted(0, slack, 0, -slack));
    placePicture(rest);
    placeCount(count);
    placeMarks(status);
    status_->place(status.adjusted(4, 0, 0, 0), (mark_ == Mark::None ? 0.88 : 1) * letter_);
    update();
}

void Lane::placeName(QRect area) {
    QFont cross = font();
    cross.setPixelSize(letter_);
    remove_->setFont(cross);
    if (!remove_->isHidden())
        remove_->setGeometry(
            cutRight(area, std::max(area.height(), remove_->minimumSizeHint().width())));
    name_->setGeometry(area);
}

/// Before the start there is nothing to count, so the pick button stands there.
void Lane::placeCount(const QRect& area) {
    // The bar keeps clear of the count, so that its edge never cuts through the words.
    QRect count = area;
    bar_ = area;
    if (words_ == Words::Above)
        count = cutTop(bar_, pixels(stackedCountHeight));
    else if (showsMap())
        bar_ = cutBottom(count, pixels(flatBarHeight));
    count_->place(count.adjusted(4, 0, -4, 0), letter_);
    QRect button(0, 0, area.width(), std::min(area.height(), pixels(4)));
    button.moveCenter(area.center());
    if (beforeStart_) pick_->setGeometry(button);
}

void Lane::placePicture(const QRect& area) {
    constexpr double mostForBoard = 0.62;
    if (showsMap()) return board_->setGeometry(area);
    QRect pile = area;
    board_->setGeometry(
        cutTop(pile, qRound(std::min(area.height() * mostForBoard, area.width() / aspect_))));
    pile_->setGeometry(pile);
}

/// Places the mark of how the search ended and the tag of the pupil's pick. They stand on an
/// upright bar if there is one, and otherwise take their room from `area`.
void Lane::placeMarks(QRect& area) {
    const bool onBar = words_ == Words::Above;
    QRect bar = bar_;
    const int side = onBar ? pixels(3.4) : area.height();
    QRect badge;
    if (mark_ != Mark::None)
        badge = onBar ? cutBottom(bar, side) : cutRight(area, side + laneMargin);
    badge_.setSize({side, side});
    badge_.moveCenter(badge.center() - QPoint(0, gapInLane));

    if (beforeStart_ || race_.pick() != index_) return;
    QRect tag(0, 0, pixels(tagWidth), pixels(1.55));
    if (!showsMap())
        tag.moveTopRight(pile_->geometry().topRight() + QPoint(-gapInLane, gapInLane));
    else
        tag.moveCenter((onBar ? cutTop(bar, pixels(2.2)) : cutRight(area, tag.width())).center());
    pick_->setGeometry(tag);
}

} // namespace statewalk::gui
