#pragma once

#include "session/search_run.h"

#include <QWidget>

class QComboBox;

namespace statewalk::gui {

/// The controls that choose the algorithm, its heuristic and options, and how far a step goes.
class MethodBar : public QWidget {
    Q_OBJECT
public:
    MethodBar(const PlaySession& session, SearchRun& search, QWidget* parent = nullptr);

private:
    void refresh();

    const PlaySession& session_;
    SearchRun& search_;
    QComboBox* algorithm_;
    QComboBox* heuristic_;
};

} // namespace statewalk::gui
