#pragma once

#include "analysis/experiment.h"
#include "gui/compare/page.h"

class QComboBox;
class QSpinBox;

namespace statewalk::gui {

class LineChart;

/// The page that measures, on many starts, how a search's work grows with the solution's depth.
class ExperimentPage : public Page {
    Q_OBJECT
public:
    explicit ExperimentPage(const ViewContext& context);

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
