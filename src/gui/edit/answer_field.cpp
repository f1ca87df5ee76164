#include "gui/edit/answer_field.h"

#include "gui/widgets/controls.h"
#include "paint/parts.h"

#include <QGraphicsView>
#include <QKeyEvent>

#include <algorithm>

namespace statewalk::gui {

AnswerField::AnswerField(QGraphicsView* board) : QLineEdit(board), board_(board) {
    setAlignment(Qt::AlignCenter);
    hide();
    board->viewport()->installEventFilter(this);
    connect(this, &QLineEdit::textChanged, this, &AnswerField::followBoard);
}

void AnswerField::ask(const Question& question) {
    question_ = question;
    setAccessibleName(toQt(question.text));
    setText(toQt(question.suggestion));
    selectAll();
    followBoard();
    show();
    setFocus();
}

void AnswerField::dismiss() {
    question_.reset();
    if (hasFocus()) board_->setFocus();
    hide();
}

void AnswerField::followBoard() {
    if (!question_) return;
    const auto [corner, size] = question_->place;
    const QRect place =
        board_->mapFromScene(QRectF(statewalk::toQt(corner), statewalk::toQt(corner + size)))
            .boundingRect();
    QRect area(0, 0, std::max(place.width(), fontMetrics().horizontalAdvance(text()) + 32),
               std::max(place.height(), fontMetrics().height() + 10));
    area.moveCenter(place.center());
    area.moveTo(std::max(0, std::min(area.x(), board_->width() - area.width())),
                std::max(0, std::min(area.y(), board_->height() - area.height())));
    setGeometry(area);
}

bool AnswerField::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint) followBoard(); // it may have been zoomed or resized
    return false;
}

bool AnswerField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // Undo and Redo belong to the drawing, of which this text is a part.
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) return true;
    }
    if (event->type() != QEvent::KeyPress) return QLineEdit::event(event);
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: emit entered(); return true;
    case Qt::Key_Tab: emit tabbed(); return true;
    case Qt::Key_Escape: emit escaped(); return true;
    default: return QLineEdit::event(event);
    }
}

} // namespace statewalk::gui
