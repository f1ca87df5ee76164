#pragma once

#include "gui/statespace/overlay.h"
#include "gui/view/view.h"

namespace statewalk::gui {

class GrowthCard;
class PlayBoard;
class RuleCard;
class SearchSwitch;
class SpaceCard;
class SpacePanes;

/// The State space view. It shows all the puzzle's states beside a board to play on. The puzzle's
/// rule and the growth table open under the board.
class StateSpaceView : public View {
    Q_OBJECT
public:
    explicit StateSpaceView(const ViewContext& context);

    QWidget* controls() override { return controls_; }
    Playable* playable() override;
    QWidgetList pictures() const override;
    /// The layout of the state space. Null while it is being worked out.
    [[nodiscard]] const SpaceLayoutPtr& spaceLayout() const { return spaceLayout_; }
    [[nodiscard]] bool counting() const { return job_.running(); }

protected:
    void activeChanged() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void startFollowing();
    void stopFollowing();
    void linkPictureAndList();
    void suitAudience();
    void followPuzzle();
    void showStandIn();
    void showFailure(const QString& why);
    void followGame();
    void showLateAnswers();
    void followMethod();
    void receive(const SpaceLayoutPtr& spaceLayout);
    /// Whether the layout is that of the session's puzzle. Only then do their states match.
    [[nodiscard]] bool upToDate() const;
    void showOverlay();
    void showMarker();
    void goTo(State state);

    PlaySession& session_;
    SearchRun& search_;
    Clock& clock_;
    const QAction& presenting_;
    const QAction& editing_;
    QWidget* controls_;
    SearchSwitch* switch_;
    SpaceCard* space_;
    RuleCard* rule_;
    GrowthCard* growth_;
    SpacePanes* panes_;
    /// The board. It exists only while the view is active, as do the connections made through
    /// it.
    PlayBoard* board_ = nullptr;

    SpaceLayoutPtr spaceLayout_;
    std::optional<SearchProjection> projection_;
    State focus_;
    QString aboutCounting_; ///< why the states of the layout on show have not been counted
    Job job_{std::bind_front(&StateSpaceView::showFailure, this)};
};

} // namespace statewalk::gui
