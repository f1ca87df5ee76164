#pragma once

#include "gui/view/actions.h"
#include "gui/view/side_panels.h"
#include "session/errands.h"
#include "session/search_run.h"

#include <QWidget>
#include <functional>
#include <utility>

namespace statewalk::gui {

/// The objects that all the views share.
struct ViewContext {
    PlaySession& session;
    SearchRun& search;
    Clock& clock;
    const Actions& actions;
    SidePanels& panels;
    /// Brings a view to the front, by its name in views().
    std::function<void(const QString& name)> showView;
};

/// One of the window's tabs: Play, Search, State space or Compare. A view is made when it is first
/// chosen, and does no costly work unless it is active.
class View : public QWidget {
    Q_OBJECT
public:
    View() {
        connect(&Errands::all(), &Errands::answered, this, [this] {
            for (QWidget* part : findChildren<QWidget*>())
                part->update(); // it may have painted a state before Prolog had drawn it
        });
    }

    /// Tells the view that it has become, or has stopped being, the chosen one.
    void setActive(bool active) {
        if (std::exchange(active_, active) != active) activeChanged();
    }
    [[nodiscard]] bool active() const { return active_; }

    /// The view's part of the window's one row of controls, above the picture. It may be null.
    /// The window asks once, and takes the widget over.
    [[nodiscard]] virtual QWidget* controls() { return nullptr; }
    /// What the transport bar controls. Null hides the bar. The Reset, Hint and Solve buttons are
    /// shown only while this is the session's timeline.
    [[nodiscard]] virtual Playable* playable() { return nullptr; }
    /// The boards, trees, graphs and charts that the view is showing, for copying and saving.
    [[nodiscard]] virtual QWidgetList pictures() const { return {}; }
    /// Text that the user has selected, which Copy takes instead of the current state.
    [[nodiscard]] virtual QString selectedText() const { return {}; }

signals:
    void playableChanged();

protected:
    virtual void activeChanged() {}

private:
    bool active_ = false;
};

/// A view's name and title, and the function that makes it.
struct ViewKind {
    QString name;
    QString title;
    View* (*make)(const ViewContext& context);
};

/// All the kinds of view. The window opens on the first.
std::vector<ViewKind> views();

} // namespace statewalk::gui
