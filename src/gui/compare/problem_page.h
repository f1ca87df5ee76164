#pragma once

#include "analysis/comparison.h"
#include "gui/compare/page.h"

class QComboBox;
class QPushButton;

namespace statewalk::gui {

class BarChart;
class EntrantPicker;

/// The ticked algorithms and heuristics, side by side on the game's problem.
class ProblemPage : public Page {
    Q_OBJECT
public:
    explicit ProblemPage(const Workbench& workbench);

private:
    bool readQuestion() override;
    Work plan() override;
    void showResults() override;
    QString activity() const override;
    Remark conclusion() const override;

    QWidget* makeChartCard();
    void showChart();
    void showChosenTrial();
    void openInSearch();

    PuzzlePtr puzzle_;
    std::vector<Entrant> entrants_;
    std::vector<Trial> trials_;
    EntrantPicker* picker_;
    QComboBox* measure_;
    BarChart* chart_;
    QLabel* chosenTitle_;
    QLabel* chosenDetails_;
    QPushButton* open_;
};

} // namespace statewalk::gui
