#pragma once

#include "session/search_run.h"

#include <QPushButton>

namespace statewalk::gui {

/// Drops down the switches that textbooks set differently. They belong to the shared search.
class RulesButton : public QPushButton {
    Q_OBJECT
public:
    enum class Offering { SwitchesOfTheAlgorithm, EverySwitch };

    RulesButton(const Game& game, SearchRun& search, Offering offering, QWidget* parent = nullptr);

private:
    void dropDown();

    const Game& game_;
    SearchRun& search_;
    Offering offering_;
};

/// The rules in force, as a list for a label or a tool tip.
QString rulesAsHtml(const Algorithm& algorithm, const Rules& rules, const Puzzle& puzzle);

} // namespace statewalk::gui
