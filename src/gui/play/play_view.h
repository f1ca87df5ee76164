#pragma once

#include "gui/view/view.h"
#include "gui/widgets/card.h"

class QBoxLayout;
class QGridLayout;

namespace statewalk::gui {

class Banner;
class Celebration;
class GoalCard;
class IdeaSwitches;
class PlayBoard;
class PlayControls;
class ScoreCard;
class TerminalPane;

/// The Play view: the board, with the goal, the moves and the terminal beside it.
class PlayView : public View {
    Q_OBJECT
public:
    explicit PlayView(const ViewContext& context);

    Playable* playable() override { return &session_.timeline(); }
    QWidget* controls() override;
    QWidgetList pictures() const override;
    QString selectedText() const override;

protected:
    void activeChanged() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void makeColumns();
    void celebrateOnceShown();
    /// Whether the rules have been read, and make no puzzle.
    [[nodiscard]] bool lacksPuzzle() const;
    [[nodiscard]] bool terminalIsAlone() const;
    void showBannerIfNeeded();
    /// Places the parts, and gives one of them the keyboard.
    void arrange();
    void placeParts();
    void shareRoom();

    PlaySession& session_;
    const Actions& actions_;
    QAction* listSwitch_;
    IdeaSwitches* ideas_;
    PlayControls* controls_;
    Banner* banner_;
    PlayBoard* board_;
    Celebration* celebration_ = nullptr;
    bool celebrationWaits_ = false;
    TerminalPane* terminal_;
    GoalCard* goal_;
    ScoreCard* score_;
    QWidget* boardCard_ = new Card;
    QWidget* cards_ = new QWidget;
    QGridLayout* overBoard_ = nullptr;
    QBoxLayout* columns_ = nullptr;
    QBoxLayout* whole_ = nullptr;
    QBoxLayout* left_ = nullptr;
    QBoxLayout* right_ = nullptr;
    QBoxLayout* cardLayout_ = nullptr;
};

} // namespace statewalk::gui
