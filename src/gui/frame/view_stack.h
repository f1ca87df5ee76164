#pragma once

#include "gui/view/view.h"

#include <QButtonGroup>

namespace statewalk::gui {

/// Shows one view at a time, and has a tab for each.
class ViewStack : public QWidget {
    Q_OBJECT
public:
    ViewStack(PlaySession& session, SearchRun& search, Clock& clock, const Actions& actions);

    /// The caller places them.
    [[nodiscard]] QWidget* tabs() const { return tabs_; }
    void showView(const QString& name);
    [[nodiscard]] const ViewContext& context() const { return context_; }

signals:
    void playableChanged(statewalk::Playable* playable);

private:
    ViewContext context_;
    std::vector<ViewKind> kinds_ = views();
    std::vector<View*> made_; ///< null until first shown
    View* current_ = nullptr;
    QWidget* tabs_;
    QButtonGroup buttons_;
};

} // namespace statewalk::gui
