#pragma once

#include "analysis/experiment.h"
#include "gui/compare/page.h"

class QComboBox;
class QSpinBox;

namespace statewalk::gui {

class LineChart;

/// How the work grows with the depth of the solution, measured on many starts.
class ExperimentPage : public Page {
    Q_OBJECT
public:
    explicit ExperimentPage(const ViewContext& workbench);

    QWidgetList pictures() const override;

private:
    bool readQuestion() override;
    Work plan() override;
    void showResults() override;
    QString activity() const override;
    Remark conclusion() const override;

    QLayout* makeTopRow();
    void showChart();

    Setup space_;
    Experiment experiment_;
    std::vector<Sample> samples_;
    QComboBox* boards_;
    QSpinBox* seed_;
    LineChart* chart_;
    QLabel* distances_;
};

} // namespace statewalk::gui
