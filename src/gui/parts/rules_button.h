#pragma once

#include "session/search_run.h"

#include <QPushButton>

namespace statewalk::gui {

/// Drops down the switches that textbooks set differently. They belong to the shared search.
class RulesButton : public QPushButton {
    Q_OBJECT
public:
    enum class Offering { SwitchesOfTheAlgorithm, EverySwitch };

    RulesButton(const PlaySession& session, SearchRun& search, Offering offering,
                QWidget* parent = nullptr);

private:
    void dropDown();

    const PlaySession& session_;
    SearchRun& search_;
    Offering offering_;
};

/// The rules in force, as a list for a label or a tool tip.
QString rulesAsHtml(const Algorithm& algorithm, const SearchRules& rules, const Puzzle& puzzle);

} // namespace statewalk::gui
