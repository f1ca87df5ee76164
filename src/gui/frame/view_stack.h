#pragma once

#include "gui/view/view.h"

#include <QButtonGroup>
#include <QHash>

namespace statewalk::gui {

/// Shows one view at a time, and has a tab for each.
class ViewStack : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    /// Builds the contents. Call it once, after the form has made the widget. The controls of the
    /// chosen view appear in `controlRow`.
    void attach(const ViewContext& context, QLayout* controlRow);

    /// The row of tabs. The caller must put it in a layout.
    [[nodiscard]] QWidget* tabs() const { return tabs_; }
    void showView(const QString& name);
    /// Goes to the first view, and discards the others with whatever was chosen in them.
    void startAfresh();
    /// The chosen view. Call showView() at least once before this.
    [[nodiscard]] View& current() const { return *current_; }

signals:
    void viewChanged(const QString& name);
    void playableChanged(statewalk::Playable* playable);

private:
    const ViewContext* context_ = nullptr;
    std::vector<ViewKind> kinds_ = views();
    std::vector<View*> made_; ///< each view is null until it is first shown
    QHash<View*, QWidget*> controls_;
    View* current_ = nullptr;
    QLayout* controlRow_ = nullptr;
    QWidget* tabs_ = nullptr;
    QButtonGroup buttons_;
};

} // namespace statewalk::gui
