#pragma once

#include "gui/widgets/card.h"
#include "session/race.h"

class QPushButton;

namespace statewalk::gui {

class FittedText;
class RoleLegend;

/// The words above a race, or in its spare cell. They ask who will win, and at the end they say who
/// did. In the spare cell, a key explains the colours of the maps.
class RaceBanner : public Card {
    Q_OBJECT
public:
    RaceBanner(Race& race, QWidget* parent);

    /// The height that the banner needs when it stands above the lanes.
    [[nodiscard]] static int heightAbove(int width, int letter);
    /// Moves the banner. `letter` is the height of its ordinary text.
    void place(const QRect& area, int letter);
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setWords(const QString& headline, const QString& detail, const QString& button = {});
    [[nodiscard]] QString commentary() const;
    [[nodiscard]] QString invitation() const;
    [[nodiscard]] QString verdict() const;
    void arrange();
    void placeKey(QRect& area, bool inCell);
    void act();

    Race& race_;
    FittedText* headline_;
    FittedText* detail_;
    QPushButton* button_;
    RoleLegend* key_;
    int letter_ = 16;
};

} // namespace statewalk::gui
