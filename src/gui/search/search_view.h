#pragma once

#include "gui/frame/view.h"

namespace statewalk::gui {

class SearchView : public View {
    Q_OBJECT
public:
    explicit SearchView(const Workbench& /*bench*/) {}
};

} // namespace statewalk::gui
