#pragma once

#include "gui/edit/state_editor.h"

#include <QDialog>

namespace Ui {
class EditDialog;
}

namespace statewalk::gui {

/// Sets any start and any goal, and says at once whether the one can reach the other.
class EditDialog : public QDialog {
    Q_OBJECT
public:
    EditDialog(PuzzlePtr puzzle, std::string defaultGoal, Clock& clock, QWidget* parent = nullptr);
    ~EditDialog() override;

    [[nodiscard]] const PuzzlePtr& puzzle() const { return puzzle_; }

    void accept() override;

private:
    void readText();
    void setPuzzle(PuzzlePtr puzzle, const StateEditor* typedIn = nullptr);

    std::unique_ptr<Ui::EditDialog> ui_;
    std::string defaultGoal_;
    StateEditor* start_;
    StateEditor* goal_;
    const StateEditor* typedIn_ = nullptr; ///< whose text has not been read yet
    QTimer pause_;
    PuzzlePtr puzzle_;
    PuzzlePtr beforeTyping_; ///< half-typed text may pass through other sizes
};

} // namespace statewalk::gui
