#include "gui/edit/state_editor.h"

#include "gui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>

namespace statewalk::gui {

StateEditor::StateEditor(const QString& title, Clock& clock, QWidget* parent)
    : Card(parent), board_(new BoardView(clock, BoardView::Use::Editing)),
      text_(new QPlainTextEdit) {
    board_->setAccessibleName(title);
    text_->setAccessibleName(tr("%1, as text").arg(title));
    text_->setTabChangesFocus(true);
    text_->setFixedHeight(3 * text_->fontMetrics().lineSpacing() + 14);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 12);
    column->addWidget(makeHeading(title));
    column->addWidget(board_, 1);
    column->addWidget(text_);

    connect(text_, &QPlainTextEdit::textChanged, this, &StateEditor::typed);
    connect(board_, &BoardView::reacted, this, [this](const Reaction& reaction) {
        if (reaction.edited) emit rearranged(*reaction.edited);
    });
}

void StateEditor::showState(const Puzzle& puzzle, State state, bool rewriteText) {
    board_->setStage(puzzle.stage(), state);
    if (!rewriteText || text() == puzzle.writeState(state)) return; // which keeps the selection
    const QSignalBlocker quiet(text_);
    text_->setPlainText(toQt(puzzle.writeState(state)));
}

std::string StateEditor::text() const {
    return text_->toPlainText().toStdString();
}

} // namespace statewalk::gui
