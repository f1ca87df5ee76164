#pragma once

#include "gui/teach/lesson_record.h"
#include "gui/view/view.h"
#include "lessons/guided/checks.h"
#include "lessons/guided/writing.h"
#include "session/race.h"

#include <QPointer>

#include <optional>
#include <set>

namespace statewalk::gui {

/// A lesson in progress. It sets up the play session and the views for each step, and watches what
/// the pupil does.
class LessonRun : public QObject {
    Q_OBJECT
public:
    explicit LessonRun(ViewContext context);

    /// Tells the lesson which view the pupil has in front of them.
    void setViewOnShow(const QString& name) { viewOnShow_ = name; }
    /// Tells the lesson what the transport bar controls, so that it can follow a race.
    void setPlayable(Playable* playable);

    /// Where a lesson opens: on its first page, or at the first task that is not yet done.
    enum class From { Beginning, WhereLeft };
    /// What the pupil expected, before seeing what happens.
    struct Prediction {
        QString text;
        bool right = false;
    };

    void open(const QString& path, From from = From::Beginning);
    void close();
    /// Forgets which tasks of the open lesson are done.
    void clearTicks();
    [[nodiscard]] bool isOpen() const { return !lesson_.steps.empty(); }
    [[nodiscard]] bool opening() const { return reader_.running(); }

    // Use the functions below only while a lesson is open.

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] int number() const { return number_; }
    /// Whether the lesson is past its last step, on the page that tells the pupil how it went.
    [[nodiscard]] bool finished() const { return number_ == std::ssize(lesson_.steps); }
    [[nodiscard]] const LessonStep& step() const {
        return lesson_.steps.at(number_ - (finished() ? 1 : 0));
    }
    [[nodiscard]] const StepStatus& status() const { return status_; }
    [[nodiscard]] const std::set<int>& stepsDone() const { return record_.done; }
    [[nodiscard]] const LessonRecord& record() const { return record_; }
    /// The number of the first task that is not done. It is 0 if they all are.
    [[nodiscard]] int firstTaskLeft() const;
    /// Whether the step's question still waits for its answer.
    [[nodiscard]] bool asking() const;
    [[nodiscard]] const std::optional<Prediction>& prediction() const { return prediction_; }
    /// What the lesson last said of the pupil's Prolog, and the puzzle that it said this of.
    [[nodiscard]] const Review& review() const { return review_; }
    [[nodiscard]] const PuzzlePtr& judged() const { return judged_; }
    [[nodiscard]] bool judging() const { return judge_.running(); }
    /// Whether the puzzle stands alone, in place of the views. It may be asked at any time.
    [[nodiscard]] bool showsBoardAlone() const;
    /// The button that the pupil should press now, as @point names it. It may be empty.
    [[nodiscard]] std::string controlMeant() const;

    void goTo(int number);
    /// Sets the step up again, as it began.
    void restartStep();
    void answer(const QString& typed);
    void choose(int choice);
    /// Replies to a pupil who tries to play while the question is open.
    void remindToAnswer();
    /// Judges a filled-in table, and returns its first mistake.
    std::optional<TableTask::Mistake> answer(const TableTask::Cells& typed);
    /// Shows the answer, for a teacher who is presenting. The step does not count as done.
    void reveal();
    [[nodiscard]] bool revealed() const { return revealed_; }

signals:
    /// A lesson has been read, and its first page comes next.
    void opened();
    /// What stands beside the lesson is about to change.
    void sceneChanged();
    /// The step's puzzle, or its model answer, has been put on show, with its view.
    void sceneSet();
    void stepChanged();
    void changed();
    void failed(const QString& why);

private:
    void failToOpen(const QString& why);
    void begin(const QString& path, const Lesson& lesson, From from);
    void setUp(bool afresh);
    [[nodiscard]] std::string viewWanted() const;
    void setScene();
    void keepSecrets();
    [[nodiscard]] PupilProgress progress() const;
    void watch();
    void watchForLeap();
    void watchWriting();
    void hearReview(const PuzzlePtr& puzzle, const Review& review);
    void predict(const Prediction& prediction);
    void judge(bool right, const std::string& hint);
    void noteDone();
    void complainIf(const QString& why);

    ViewContext context_;
    QString path_;
    Lesson lesson_;
    SearchConfig ownSearch_; ///< the one that the pupil had chosen before the lesson
    int number_ = 0;
    StepStatus status_;
    LessonRecord record_;
    std::optional<Prediction> prediction_;
    int movesSeen_ = 0; ///< how many moves had been played at the last look
    int revisionSeen_ = 0;
    std::optional<int> leapAt_; ///< how many moves came before one click made several
    bool settingUp_ = false;
    bool revealed_ = false;
    bool triedOnce_ = false; ///< the pupil has reached the goal on this page, if not as was asked
    PuzzlePtr written_; ///< the puzzle on show at the last look, on a step with Prolog to write
    PuzzlePtr judged_;
    Review review_;
    QPointer<Race> race_;
    QString viewOnShow_;
    QString pathBeingRead_;
    Job reader_{std::bind_front(&LessonRun::failToOpen, this)};
    Job judge_{[this](const QString& why) { hearReview(written_, {false, why.toStdString()}); }};
};

} // namespace statewalk::gui
