#pragma once

#include "gui/board/board_view.h"
#include "model/puzzle.h"
#include "session/undo_stack.h"

#include <QButtonGroup>
#include <QDialog>
#include <memory>

namespace Ui {
class MapDialog;
}

namespace statewalk::gui {

/// Draws a puzzle that has a map of its own, with the tools that its stage offers, or as text.
class MapDialog : public QDialog {
    Q_OBJECT
public:
    MapDialog(PuzzlePtr puzzle, Clock& clock, QWidget* parent = nullptr);
    ~MapDialog() override;

    [[nodiscard]] const PuzzlePtr& puzzle() const { return puzzle_; }
    /// Carries on with text that was typed on another day.
    void resumeText(const QString& text);
    void warn(const QString& text);
    void accept() override;
    /// Asks first, if anything has been changed.
    void reject() override;

signals:
    void drawingChanged(const statewalk::PuzzlePtr& drawing);
    void textChanged(const QString& text);

private:
    void addToolButtons();
    [[nodiscard]] bool editsText() const { return tool_ == std::ssize(tools_); }
    void chooseTool(int index);
    void respond(const Reaction& reaction);
    void ask(const Question& question);
    void change(PuzzlePtr puzzle);
    void undo();
    void showPuzzle();
    [[nodiscard]] bool hasUnreadText() const;
    /// False, with the reason on show, if what was typed cannot be read.
    bool readText();

    PuzzlePtr original_;
    PuzzlePtr puzzle_;
    UndoStack<PuzzlePtr> earlier_;
    bool newStroke_ = true; ///< a whole stroke is undone at once
    std::vector<Tool> tools_;
    QButtonGroup toolButtons_; ///< the tools, and then Text
    int tool_ = 0;
    BoardView* board_;
    std::unique_ptr<Ui::MapDialog> ui_;
};

} // namespace statewalk::gui
