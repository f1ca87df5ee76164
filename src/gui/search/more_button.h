#pragma once

#include "gui/view/view.h"

#include <QPushButton>

namespace statewalk::gui {

/// The switches of the Search view's side panels.
struct SearchPanels {
    explicit SearchPanels(SidePanels& panels);

    QAction* code;
    QAction* frontier;
    QAction* table;
};

/// A button that drops down what only some people want: the side panels, the size of a step, and
/// the tree's zoom.
class MoreButton : public QPushButton {
    Q_OBJECT
public:
    MoreButton(const SearchPanels& panels, SearchRun& search, QWidget* zoomButtons);
};

} // namespace statewalk::gui
