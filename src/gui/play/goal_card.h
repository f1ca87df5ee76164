#pragma once

#include "gui/view/view.h"
#include "gui/widgets/card.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace statewalk::gui {

class PictureLabel;

/// A card that shows the goal, with buttons that choose one of the usual goals.
class GoalCard : public Card {
    Q_OBJECT
public:
    explicit GoalCard(const ViewContext& context, QWidget* parent = nullptr);

private:
    void addButton();
    void refresh();
    void showNextSolution();

    PlaySession& session_;
    PictureLabel* picture_;
    QLabel* words_;
    QPushButton* watch_;
    QPushButton* next_;
    /// The number of the solution on show, while one is shown.
    int solutionNumber_ = 0;
    int solutionRevision_ = -1;
    Job finder_{[this](const QString& why) { session_.complain(why); }};
    QBoxLayout* buttonRow_;
    std::vector<QToolButton*> buttons_;
};

} // namespace statewalk::gui
