#pragma once

#include "session/search_run.h"

#include <QPushButton>

class QComboBox;

namespace statewalk::gui {

/// A button with a menu of the search options on which textbooks differ. It sets them on the
/// SearchRun that all views share.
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

/// The search options in force, as an HTML list for a label or a tool tip.
QString rulesAsHtml(const Algorithm& algorithm, const SearchRules& rules, const Puzzle& puzzle);

/// A drop-down list of the courses, which sets the rules of the search.
QComboBox* makeCourseChoice(SearchRun& search);

} // namespace statewalk::gui
