#pragma once

#include "gui/view/view.h"

class QPushButton;

namespace statewalk::gui {

/// The buttons that show a puzzle's featured search, and step through all its solutions.
class SolutionButtons : public QWidget {
    Q_OBJECT
public:
    explicit SolutionButtons(const ViewContext& context);

private:
    void refresh();
    void showNextSolution();

    PlaySession& session_;
    QPushButton* search_;
    QPushButton* next_;
    /// The number of the solution on show, while one is shown.
    int solutionNumber_ = 0;
    int solutionRevision_ = -1;
    Job finder_{[this](const QString& why) { session_.complain(why); }};
};

} // namespace statewalk::gui
