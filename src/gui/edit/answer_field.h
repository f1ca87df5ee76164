#pragma once

#include "model/stage.h"

#include <QLineEdit>

class QGraphicsView;

namespace statewalk::gui {

/// A text field that lies on a board, just over the name or the number that it changes.
class AnswerField : public QLineEdit {
    Q_OBJECT
public:
    explicit AnswerField(QGraphicsView* board);

    /// Opens the field with the suggestion selected, so that typing replaces it.
    void ask(const Question& question);
    void dismiss();
    /// Empty while the field is closed.
    [[nodiscard]] const std::optional<Question>& question() const { return question_; }

signals:
    void entered();
    void tabbed();
    void escaped();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followBoard();

    QGraphicsView* board_;
    std::optional<Question> question_;
};

} // namespace statewalk::gui
