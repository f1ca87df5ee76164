#pragma once

#include "gui/edit/state_editor.h"

#include <QDialog>

namespace Ui {
class EditDialog;
}

namespace statewalk::gui {

/// The dialog for setting any start and goal. It says at once whether the goal can be reached.
class EditDialog : public QDialog {
    Q_OBJECT
public:
    EditDialog(PuzzlePtr puzzle, std::string defaultGoal, Clock& clock, QWidget* parent = nullptr);
    ~EditDialog() override;

    [[nodiscard]] const PuzzlePtr& puzzle() const { return puzzle_; }

    void accept() override;

private:
    void readText();
    void readTextOf(const StateEditor* typedIn);
    void setPuzzle(PuzzlePtr puzzle, const StateEditor* typedIn = nullptr);

    std::unique_ptr<Ui::EditDialog> ui_;
    std::string defaultGoal_;
    StateEditor* start_;
    StateEditor* goal_;
    const StateEditor* typedIn_ = nullptr; ///< the editor whose text has not been read yet
    QTimer pause_;
    PuzzlePtr puzzle_;
    /// The puzzle from before typing began. Half-typed text may describe a puzzle of another size.
    PuzzlePtr beforeTyping_;
};

} // namespace statewalk::gui
