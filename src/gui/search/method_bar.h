#pragma once

#include "session/search_run.h"

#include <QWidget>

class QComboBox;

namespace statewalk::gui {

/// The Search view's row of controls. It chooses the algorithm, its heuristic and its rules.
class MethodBar : public QWidget {
    Q_OBJECT
public:
    /// `others` stand at the far end of the row.
    MethodBar(const PlaySession& session, SearchRun& search, QAction& writeHeuristic,
              const QWidgetList& others);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const PlaySession& session_;
    SearchRun& search_;
    QAction& writeHeuristic_;
    QComboBox* algorithm_;
    QComboBox* heuristic_;
};

} // namespace statewalk::gui
