#pragma once

#include "gui/board/board_view.h"
#include "model/puzzle.h"

#include <QButtonGroup>
#include <QDialog>

class QPlainTextEdit;
class QStackedLayout;

namespace statewalk::gui {

class Notice;

/// Draws a puzzle that has a map of its own, with the tools that its stage offers, or as text.
class MapDialog : public QDialog {
    Q_OBJECT
public:
    MapDialog(PuzzlePtr puzzle, Clock& clock, QWidget* parent = nullptr);

    [[nodiscard]] const PuzzlePtr& puzzle() const { return puzzle_; }
    void accept() override;

private:
    QLayout* makeToolRow();
    void chooseTool(int index);
    void respond(const Reaction& reaction);
    void ask(const Question& question);
    void change(PuzzlePtr puzzle);
    void undo();
    void showPuzzle();
    /// False, with the reason on show, if what was typed cannot be read.
    bool readText();

    PuzzlePtr puzzle_;
    std::vector<PuzzlePtr> earlier_;
    bool newStroke_ = true; ///< a whole stroke is undone at once
    std::vector<Tool> tools_;
    QButtonGroup toolButtons_; ///< the tools, and then Text
    int tool_ = 0;
    BoardView* board_;
    QPlainTextEdit* text_;
    QStackedLayout* pages_;
    Notice* notice_;
};

} // namespace statewalk::gui
