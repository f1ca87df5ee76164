#pragma once

#include "gui/view/view.h"

class QPushButton;
class QStackedWidget;

namespace statewalk::gui {

class Page;

/// The Compare view. It compares algorithms and heuristics on this problem, on many problems, and
/// on every state.
class CompareView : public View {
    Q_OBJECT
public:
    explicit CompareView(const ViewContext& context);

    [[nodiscard]] Page& page() const;
    QWidgetList pictures() const override;

protected:
    void activeChanged() override;

private:
    void addPage(const QString& title, Page* added, QLayout* tabs);
    void followPage();
    void askAndExport();

    QStackedWidget* pages_;
    QPushButton* runOrCancel_;
    QPushButton* rules_;
    QPushButton* export_;
};

} // namespace statewalk::gui
