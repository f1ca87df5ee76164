#pragma once

#include "gui/rules/typed_texts.h"
#include "session/play_session.h"

namespace statewalk::gui {

/// Keeps the Prolog text in the editor and the puzzle on show in step. A text that works becomes
/// the puzzle at once. While the text is broken, the last puzzle that worked stays.
class LiveRules : public QObject {
    Q_OBJECT
public:
    /// How the text stands to the puzzle on show.
    enum class Standing {
        Works,
        Reading, ///< Prolog has been at it for long enough to notice
        Broken,
        FailsLater, ///< it makes a puzzle, but has gone wrong in some state
        Stopped,    ///< the user stopped Prolog
        Unread, ///< the text was brought back or left over, and has not been tried on this puzzle
    };

    LiveRules(PlaySession& session, TypedTexts& kept);

    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] Standing standing() const { return standing_; }
    /// The faults and warnings to show. They lag behind the text until the typing pauses.
    [[nodiscard]] const std::vector<SourceFault>& faults() const { return faults_; }
    /// Whether the text has changes that the puzzle on show lacks.
    [[nodiscard]] bool isAhead() const { return ahead_; }
    /// Whether the text is an example that has just taken the place of something typed.
    [[nodiscard]] bool exampleReplacedTyping() const { return exampleReplacedTyping_; }
    [[nodiscard]] bool busy() const { return pause_.isActive() || reader_.running(); }

    /// Takes the editor's text after a keystroke.
    void type(const QString& text);
    /// Puts another text into the editor, and tries it without delay.
    void replace(const QString& text);
    /// Tries the text now, and shows any faults without delay.
    void readNow();
    /// Stops Prolog. Returns false if it was not reading the text.
    bool stop();
    /// Goes back to the text of the puzzle on show. What was typed stays under Recent work.
    void revert();
    /// Shows the text of the example that has just been opened, without any earlier changes to it.
    void takeExample();
    /// Opens an empty puzzle, for rules that are written from nothing.
    void startAfresh();
    /// Gives the text a heuristic, if it has none: the user's last one, or else the template.
    void addHeuristic();
    /// Marks the fault that a failure of the puzzle on show names, if it names one.
    void hearOfFailure(const QString& message);
    /// Starts Prolog ahead of the next keystroke.
    void warmUp();

signals:
    /// `related` is false if the new text is for another kind of puzzle, or is a lesson's.
    void textReplaced(bool related);
    void judged();
    /// The puzzle on show is about to become this one, because its text was edited.
    void revising(const statewalk::PuzzlePtr& puzzle);

private:
    void followPuzzle();
    void read();
    void receive(const PuzzlePtr& made);
    void show(const PuzzlePtr& puzzle);
    void judgeAfterPause(Standing standing, std::vector<SourceFault> faults);
    void judge(Standing standing, std::vector<SourceFault> faults);
    void judgeShownPuzzle();
    void cancel();

    PlaySession& session_;
    TypedTexts& kept_;
    std::string shelf_;
    QString text_;
    QString shownText_; ///< of the puzzle on show
    bool ahead_ = false;
    bool showing_ = false;
    bool emptied_ = false;    ///< the user has deleted all of the text
    bool leftTyping_ = false; ///< the last change of puzzle took typed text out of the editor
    bool exampleReplacedTyping_ = false;
    Standing standing_ = Standing::Works;
    std::vector<SourceFault> faults_;
    std::function<void()> heldBack_; ///< what there is to say once the typing has paused
    QTimer pause_;
    QTimer longPause_;
    QTimer slow_;
    Job reader_{[this](const QString& why) {
        slow_.stop();
        judgeAfterPause(Standing::Broken, {{why.toStdString()}});
    }};
    Job spare_;
};

} // namespace statewalk::gui
