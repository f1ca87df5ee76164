#pragma once

#include "gui/view/view.h"
#include "gui/widgets/card.h"

class QLabel;
class QStackedLayout;

namespace statewalk::gui {

class RoleLegend;
class SearchBoard;
class SolutionBoards;
class TreeView;

/// The Search view's picture, which is the tree or the puzzle's own board, with its legend.
class SearchPicture : public Card {
    Q_OBJECT
public:
    explicit SearchPicture(const ViewContext& context);

    /// Turns updating on or off.
    void setActive(bool active);
    void showTree(bool tree);
    [[nodiscard]] bool showsTree() const;
    [[nodiscard]] TreeView& tree() const { return *tree_; }
    /// The tree or the board, whichever is on show.
    [[nodiscard]] QWidget* shown() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCornersOfTree();
    void refreshLegend();
    void refreshSolution();
    void refreshEstimatesNote();

    const PlaySession& session_;
    const SearchRun& search_;
    TreeView* tree_;
    SearchBoard* board_;
    SolutionBoards* solution_;
    QWidget* goal_;
    QStackedLayout* pictures_;
    RoleLegend* legend_;
    QLabel* estimatesNote_;
    bool active_ = false;
};

} // namespace statewalk::gui
