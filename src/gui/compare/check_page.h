#pragma once

#include "analysis/heuristic_check.h"
#include "gui/compare/page.h"

namespace statewalk::gui {

class FaultCard;

/// The page that checks whether each heuristic is admissible and consistent, and shows the states
/// where it is not.
class CheckPage : public Page {
    Q_OBJECT
public:
    explicit CheckPage(const ViewContext& context);

    bool obeysRules() const override { return false; }

private:
    bool readQuestion() override;
    Work plan() override;
    void showResults() override;
    QString activity() const override;
    Remark conclusion() const override;

    QWidget* makeRowUnderTable();
    void receive(const HeuristicCheck& check);
    void showAdmissibility(const HeuristicCheck& check);
    void showConsistency(const HeuristicCheck& check);
    void open(State state);

    PuzzlePtr puzzle_;
    Setup space_;
    std::vector<HeuristicCheck> checks_;
    QLabel* meaning_;
    FaultCard* admissibility_;
    FaultCard* consistency_;
};

} // namespace statewalk::gui
