#pragma once

#include "gui/board/board_view.h"
#include "model/puzzle.h"
#include "session/undo_stack.h"

#include "gui/edit/answer_field.h"
#include <QButtonGroup>
#include <QDialog>
#include <memory>

namespace Ui {
class MapDialog;
}

namespace statewalk::gui {

/// The dialog for editing a puzzle's map, either with its stage's tools or as text.
class MapDialog : public QDialog {
    Q_OBJECT
public:
    MapDialog(PuzzlePtr puzzle, Clock& clock, QWidget* parent = nullptr);
    ~MapDialog() override;

    [[nodiscard]] const PuzzlePtr& puzzle() const { return puzzle_; }
    /// Restores text that was typed in an earlier run of the program.
    void resumeText(const QString& text);
    void warn(const QString& text);
    void accept() override;
    /// Closes the dialog without using the changes. It asks first if there are any.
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
    /// Uses what was typed on the board. If that fails, it shows the reason and returns false.
    bool readAnswer();
    void askNext();
    void change(PuzzlePtr puzzle);
    /// Undoes or redoes: the drawing on show goes on one stack, and the other gives the new one.
    void travel(UndoStack<PuzzlePtr>& from, UndoStack<PuzzlePtr>& to);
    void showHelp();
    void showPuzzle();
    [[nodiscard]] bool hasUnreadText() const;
    /// Reads the typed text. If that fails, it shows the reason and returns false.
    bool readText();

    PuzzlePtr original_;
    PuzzlePtr puzzle_;
    UndoStack<PuzzlePtr> earlier_;
    UndoStack<PuzzlePtr> later_;
    /// The next change starts a new undo step. A whole stroke is undone at once.
    bool newStroke_ = true;
    std::vector<Tool> tools_;
    QButtonGroup toolButtons_; ///< a button for each tool, and then the Text button
    int tool_ = 0;
    BoardView* board_;
    AnswerField* field_;
    std::unique_ptr<Ui::MapDialog> ui_;
};

} // namespace statewalk::gui
