#pragma once

#include "analysis/written_run.h"
#include "gui/compare/page.h"
#include "session/race.h"

class QComboBox;
class QPushButton;
class QStackedWidget;

namespace statewalk::gui {

class BarChart;
class PictureLabel;
class SearchPicker;

/// The page that compares searches on the current problem: those of the race, or the ticked ones.
class ProblemPage : public Page {
    Q_OBJECT
public:
    ProblemPage(const ViewContext& context, const Race& race);

    QWidgetList pictures() const override;

private:
    bool readQuestion() override;
    Work plan() override;
    void showResults() override;
    QString activity() const override;
    Remark conclusion() const override;

    QWidget* makeChartCard();
    QLayout* makeTopRow();
    void showAllColumns(bool all);
    void receive(const ComparedRun& trial, const std::optional<WrittenRun>& written);
    void showStart();
    void showChart();
    void showOrders();
    void showChosenTrial();
    void openInSearch();

    const Race& race_;
    PuzzlePtr puzzle_;
    std::vector<SearchConfig> configs_;
    std::vector<ComparedRun> trials_;
    std::vector<std::optional<WrittenRun>> written_; ///< one for each of `trials_`
    SearchPicker* picker_;
    PictureLabel* start_;
    QWidget* startCard_;
    QComboBox* measure_;
    BarChart* chart_;
    QLabel* orders_;
    QStackedWidget* chartOrOrders_;
    QLabel* chosenTitle_;
    QLabel* chosenDetails_;
    QPushButton* open_;
};

} // namespace statewalk::gui
