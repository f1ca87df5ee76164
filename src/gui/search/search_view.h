#pragma once

#include "gui/view/view.h"
#include "gui/widgets/notice.h"

class QComboBox;
class QPushButton;
class QStackedLayout;

namespace statewalk::gui {

class NodeCard;
class QuizCard;
class SearchBoard;
class SearchCard;
class TablePanel;
class TreeView;

/// The Search view, which replays a search step by step.
class SearchView : public View {
    Q_OBJECT
public:
    explicit SearchView(const ViewContext& context);
    ~SearchView() override;

    QWidget* controls() override;
    Playable* playable() override;
    QWidgetList pictures() const override;
    void startQuiz();

protected:
    void activeChanged() override;

    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeEstimatesNote();
    QWidget* makeTreeCard();
    QWidget* makePictureChoice(QStackedLayout* pictures);
    QWidget* makeTableButton();
    /// The card that is at the side unless a node or the quiz takes its place.
    [[nodiscard]] QWidget* usualCard() const;
    void inspect(int node);
    void activateParts();
    [[nodiscard]] bool showsTree() const;
    void followQuiz();
    void comment();
    [[nodiscard]] Remark remark() const;
    [[nodiscard]] Remark remarkAtTheEnd() const;
    [[nodiscard]] QString verdict() const;

    const ViewContext& context_;
    TreeView* tree_;
    SearchBoard* board_;
    SearchCard* searchCard_;
    TablePanel* table_;
    NodeCard* nodeCard_;
    QuizCard* quiz_;
    Notice* notice_;
    QComboBox* pictureChoice_ = nullptr;
    QPushButton* tableButton_ = nullptr;
    int inspectedAt_ = 0;
    bool inQuiz_ = false;
    QStackedLayout* side_;
};

} // namespace statewalk::gui
