#pragma once

#include "gui/widgets/notice.h"
#include "lessons/quiz/quiz.h"
#include "session/search_run.h"

class QLineEdit;
class QListWidget;
class QPushButton;

namespace statewalk::gui {

/// The card for the quiz. While the quiz runs, nothing else moves the search.
class QuizCard : public Card {
    Q_OBJECT
public:
    explicit QuizCard(SearchRun& search);

    /// Starts the quiz. It waits for the trace if that is still being recorded. On a map, the
    /// candidates have letters.
    void begin(bool onMap);
    void end();
    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] bool asking() const { return running_ && quiz_ && !quiz_->over() && !reply_; }
    /// The nodes to choose from. Empty unless it is asking.
    [[nodiscard]] std::vector<int> candidates() const {
        return quiz_ && asking() ? quiz_->candidates() : std::vector<int>();
    }
    void pick(int node);
    /// The question, the reply to an answer, or the score.
    [[nodiscard]] Remark remark() const;

signals:
    void changed();

private:
    void followTrace();
    void ask();
    void answerWithF();
    void showReply(const Quiz::Reply& reply);
    void goOn();
    void refresh();

    SearchRun& search_;
    bool running_ = false;
    bool onMap_ = false;
    std::optional<Quiz> quiz_;
    std::optional<Quiz::Reply> reply_;
    QLabel* tally_;
    QLabel* rule_;
    QListWidget* candidates_;
    QLineEdit* f_;
    QPushButton* next_;
};

} // namespace statewalk::gui
