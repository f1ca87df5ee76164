#pragma once

#include "gui/view/view.h"
#include "session/race.h"

class QButtonGroup;
class QPushButton;
class QStackedWidget;

namespace statewalk::gui {

class Page;
class RaceTrack;

/// The Compare view. It opens on a race. Behind that are three pages of figures: for this problem,
/// for many problems, and for every state.
class CompareView : public View {
    Q_OBJECT
public:
    explicit CompareView(const ViewContext& context);
    ~CompareView() override;

    [[nodiscard]] Race& race() { return race_; }
    /// The page of figures that is on show. Null while the race is.
    [[nodiscard]] Page* page() const;

    QWidget* controls() override { return controls_; }
    Playable* playable() override { return page() ? nullptr : &race_; }
    QWidgetList pictures() const override;

protected:
    void activeChanged() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPage(const QString& title, const QString& help, QWidget* added);
    void turnTo(int index);
    void followPage();
    void askAndExport();

    Race race_;
    RaceTrack* track_;
    QAction* tableSwitch_;
    QStackedWidget* pages_;
    QWidget* controls_;
    QButtonGroup* tabs_;
    QPushButton* add_;
    QPushButton* runOrCancel_;
    QPushButton* rules_;
    QPushButton* export_;
};

} // namespace statewalk::gui
