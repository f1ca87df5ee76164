#pragma once

#include "gui/board/board_view.h"
#include "session/opening.h"

#include <QButtonGroup>
#include <QDialog>
#include <memory>

namespace Ui {
class OpeningDialog;
}

namespace statewalk::gui {

/// Shows a map as it was understood, before it opens. The user settles what its text leaves open:
/// which reading is meant, the start and the goal.
class OpeningDialog : public QDialog {
    Q_OBJECT
public:
    /// Calls `open` with the puzzle that the user accepts, or at once if there is nothing to ask.
    static void confirm(const Opening& opening, Clock& clock, QWidget* window,
                        const std::function<void(const PuzzlePtr&)>& open);

    OpeningDialog(Opening opening, Clock& clock, QWidget* parent = nullptr);
    ~OpeningDialog() override;

    [[nodiscard]] const PuzzlePtr& puzzle() const { return puzzle_; }

private:
    void addReadingButtons();
    void listStates();
    void showChoice();

    Opening opening_;
    PuzzlePtr puzzle_;
    std::vector<State> states_; ///< as the lists of starts and goals have them
    QButtonGroup readingButtons_;
    BoardView* board_;
    std::unique_ptr<Ui::OpeningDialog> ui_;
};

} // namespace statewalk::gui
