#pragma once

#include "gui/search/more_button.h"
#include "gui/view/view.h"

class QBoxLayout;
class QComboBox;
class QSplitter;

namespace statewalk::gui {

class FrontierCard;
class Narrator;
class NodeCard;
class QuizCard;
class SearchPicture;
class TablePanel;

/// The Search view, which replays a search step by step.
class SearchView : public View {
    Q_OBJECT
public:
    explicit SearchView(const ViewContext& context);

    QWidget* controls() override { return controls_; }
    Playable* playable() override;
    QWidgetList pictures() const override;
    /// Starts the quiz, or stops one that is running.
    void startQuiz();

protected:
    void activeChanged() override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    QWidget* makeControls();
    void suitPuzzle();
    /// Shows the side panels that are wanted, and gives the picture the rest.
    void arrange();
    void placeTable();
    void sizeType();
    void inspect(int node);
    void followQuiz();
    void comment();

    const ViewContext& context_;
    SearchPanels panels_;
    Narrator* narrator_;
    SearchPicture* picture_;
    QWidget* code_;
    FrontierCard* frontier_;
    TablePanel* table_;
    NodeCard* nodeCard_;
    QuizCard* quiz_;
    QComboBox* pictureChoice_;
    QWidget* side_;
    QSplitter* columns_;
    QBoxLayout* aboveTable_;
    QWidget* controls_ = nullptr;
    std::string kind_;
    std::optional<int> inspectedAt_; ///< the cursor at which the node's card was opened
    bool inQuiz_ = false;
    bool dividedByHand_ = false; ///< the user has dragged the gap beside the panels now on show
};

} // namespace statewalk::gui
