#pragma once

#include "gui/terminal/serial_line.h"
#include "gui/terminal/terminal_view.h"
#include "prompt/mirror.h"
#include "prompt/prompt.h"
#include "session/play_session.h"

#include <QTimer>

namespace statewalk::gui {

/// A terminal that receives its bytes through a SerialLine.
class WiredTerminal : public TerminalView {
    Q_OBJECT
public:
    explicit WiredTerminal(Clock& clock);

    SerialLine& line() { return line_; }

    /// Tells the page whether it is the one that the user has chosen to see.
    void setActive(bool active);
    [[nodiscard]] bool active() const { return active_; }
    /// What the page is doing or waiting for, to stand under the screen.
    [[nodiscard]] virtual QString caption() const = 0;

protected:
    virtual void activeChanged() = 0;

private:
    bool active_ = false;
    SerialLine line_;
};

/// The terminal page that animates the session's timeline, as the original Prolog program would.
class AnimationPage : public WiredTerminal {
    Q_OBJECT
public:
    AnimationPage(PlaySession& session, Clock& clock);

    [[nodiscard]] QString caption() const override;

protected:
    void activeChanged() override;

private:
    void follow();

    PlaySession& session_;
    prompt::Mirror mirror_{prompt::Look::Classroom};
};

/// The terminal page with the `?-` prompt. Its program is the rules of the puzzle on show, if that
/// is the user's own. The board follows the built-in animations that are started here.
class PromptPage : public WiredTerminal {
    Q_OBJECT
public:
    PromptPage(PlaySession& session, Clock& clock);

    [[nodiscard]] QString caption() const override;

    /// Begins on a clear screen, if the prompt has halted or the rules have changed.
    void startIfNeeded();

signals:
    /// It may be waiting for something else now.
    void captionChanged();
    /// Escape was pressed, with nothing for it to stop or clear.
    void escaped();
    /// The prompt has halted, or the board no longer follows the prompt's animation.
    void finished();

protected:
    void activeChanged() override;

private:
    prompt::Host host();
    void type(const QByteArray& keys);
    void followRules();
    void pollProlog();
    void noteProgress();
    void putOnBoard(const PuzzlePtr& puzzle, const Path& path);

    PlaySession& session_;
    int revisionOnBoard_ = -1;
    int movesShown_ = 0;
    prompt::Prompt prompt_;
    QTimer polling_;              ///< runs only while Prolog does
    prompt::Host::Solved solved_; ///< gives the prompt the result of its search
    Job solver_{[this](const QString& why) { solved_({.reason = why.toStdString()}); }};
};

} // namespace statewalk::gui
