#pragma once

#include "gui/view/actions.h"
#include "session/search_run.h"

#include <QWidget>

namespace statewalk::gui {

/// What all the views share.
struct ViewContext {
    PlaySession& session;
    SearchRun& search;
    Clock& clock;
    const Actions& actions;
    /// Brings a view to the front, by its name in views().
    std::function<void(const QString& name)> showView;
};

/// One way of looking at the problem. It is made when first shown, and should do no work while
/// it is hidden.
class View : public QWidget {
    Q_OBJECT
public:
    /// What the transport drives. Null hides it. Reset, Hint and Solve go with the game's timeline.
    [[nodiscard]] virtual Playable* playable() { return nullptr; }

signals:
    void playableChanged();
};

struct ViewKind {
    QString name;
    QString title;
    View* (*make)(const ViewContext& context);
};

/// The first is the one that the window opens on.
std::vector<ViewKind> views();

} // namespace statewalk::gui
