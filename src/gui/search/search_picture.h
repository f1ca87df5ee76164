#pragma once

#include "gui/view/view.h"
#include "gui/widgets/card.h"

class QBoxLayout;
class QLabel;

namespace statewalk::gui {

class MarkedBoard;
class RoleLegend;
class SolutionBoards;
class TreeView;
class WaitingColumn;

/// The Search view's picture, which is the tree or the puzzle's own board, with its legend.
/// A board that is not a map has the tree beside it, where there is room.
class SearchPicture : public Card {
    Q_OBJECT
public:
    explicit SearchPicture(const ViewContext& context);

    /// Turns updating on or off.
    void setActive(bool active);
    void showTree(bool tree);
    /// Calls the costs g, h and f, as the table and the pseudo-code do.
    void setLetters(bool withLetters);
    /// A running quiz stops the map from being redrawn, and marks the nodes that it asks about.
    void setQuiz(bool running, const std::vector<int>& candidates);
    [[nodiscard]] bool showsTree() const { return showsTree_; }
    [[nodiscard]] TreeView& tree() const { return *tree_; }
    /// The tree or the board, whichever is on show.
    [[nodiscard]] QWidget* shown() const;

signals:
    void nodeClicked(int node);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addFollowButton();
    void arrange();
    void refreshLegend();
    void refreshSolution();
    void refreshWaiting();
    void refreshEstimatesNote();

    const PlaySession& session_;
    const SearchRun& search_;
    TreeView* tree_;
    MarkedBoard* board_;
    SolutionBoards* solution_;
    QWidget* goal_;
    WaitingColumn* waiting_;
    RoleLegend* legend_;
    QLabel* estimatesNote_;
    QBoxLayout* pictures_ = nullptr;
    bool active_ = false;
    bool showsTree_ = true;
    bool withLetters_ = false;
    bool inQuiz_ = false;
};

} // namespace statewalk::gui
