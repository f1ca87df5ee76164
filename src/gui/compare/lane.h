#pragma once

#include "gui/view/view.h"
#include "gui/widgets/card.h"
#include "session/race.h"

class QPushButton;

namespace statewalk::gui {

class CountLabel;
class FittedText;
class LaneBoard;
class PickButton;
class Pile;
class RacerButton;

/// One search in a race: its name, its picture, how much it has explored, and how it ended.
class Lane : public Card {
    Q_OBJECT
public:
    Lane(const ViewContext& context, Race& race, std::size_t index, QWidget* parent);

    /// Where the words on how the search is doing stand. A low lane has them in the strip above
    /// its map, and its count beside the map.
    enum class Words { Below, Above };

    /// Moves the lane. `letter` is the height of its ordinary text.
    void place(const QRect& area, int letter, Words words);
    /// The width that the lane's map would get in a lane of this size.
    [[nodiscard]] double widthOfMap(QSize lane, int letter, Words words) const;
    [[nodiscard]] QWidget* board() const;
    [[nodiscard]] bool showsMap() const;
    [[nodiscard]] bool crowned() const { return mark_ == Mark::Winner; }

    /// Takes up the race's puzzle and racer.
    void reset();
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Mark { None, Best, Doubtful, Winner };

    [[nodiscard]] int pixels(double letters) const { return qRound(letters * letter_); }
    void arrange();
    void placeName(QRect area);
    void placeCount(const QRect& area);
    void placePicture(const QRect& area);
    void placeMarks(QRect& area);
    void setMark(Mark mark);
    [[nodiscard]] Mark markAtFinish() const;
    [[nodiscard]] double tint() const;
    void paintBar(QPainter& painter) const;
    void paintMark(QPainter& painter) const;

    Race& race_;
    std::size_t index_;
    RacerButton* name_;
    QPushButton* remove_;
    PickButton* pick_;
    LaneBoard* board_;
    Pile* pile_;
    CountLabel* count_;
    FittedText* status_;
    int letter_ = 16;
    Words words_ = Words::Below;
    double aspect_ = 1; ///< the width of the puzzle's picture divided by its height
    bool beforeStart_ = true;
    Mark mark_ = Mark::None;
    QRect bar_; ///< below the count; on a map, it stands for the pile
    double share_ = 0;
    QRect badge_;
};

} // namespace statewalk::gui
