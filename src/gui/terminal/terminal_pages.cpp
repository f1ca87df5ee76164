#include "gui/terminal/terminal_pages.h"

#include "session/problems.h"
#include "terminal/escapes.h"
#include "text/decode.h"

namespace statewalk::gui {

WiredTerminal::WiredTerminal(Clock& clock) : line_(clock) {
    setClock(clock);
    connect(&line_, &SerialLine::delivered, this, &TerminalView::feed);
}

void WiredTerminal::setActive(bool active) {
    if (std::exchange(active_, active) != active) activeChanged();
}

AnimationPage::AnimationPage(PlaySession& session, Clock& clock)
    : WiredTerminal(clock), session_(session) {
    connect(&session.timeline(), &Timeline::shownChanged, this, &AnimationPage::follow);
    connect(&line(), &SerialLine::busyChanged, &session.timeline(), &Timeline::hold);
    connect(&session, &PlaySession::answered, this, &AnimationPage::activeChanged);
}

QString AnimationPage::caption() const {
    return QString::fromStdString(session_.puzzle()->explainMoves());
}

void AnimationPage::activeChanged() {
    if (!active()) return line().drop();
    mirror_.reset();
    follow();
}

void AnimationPage::follow() {
    if (!active()) return;
    // A quick hand outruns a slow line. Past a few moves, drawing afresh is the sooner way.
    constexpr std::size_t longestBacklog = 12'000;
    if (line().backlog() > longestBacklog) mirror_.reset();
    const Timeline& timeline = session_.timeline();
    const auto [step, fraction] = timeline.shown();
    const std::string bytes =
        mirror_.show(session_.puzzle(), timeline.path(), timeline.revision(), step, fraction);
    if (mirror_.redrew()) line().drop();
    line().send(bytes);
}

PromptPage::PromptPage(PlaySession& session, Clock& clock)
    : WiredTerminal(clock), session_(session), prompt_(host()) {
    setInteractive(true);
    connect(&session.timeline(), &Timeline::changed, this, [this] {
        const Timeline& timeline = session_.timeline();
        if (revisionOnBoard_ == -1) return;
        if (timeline.revision() == revisionOnBoard_ && timeline.position() == movesShown_) return;
        revisionOnBoard_ = -1;
        if (active()) emit finished();
    });
    connect(this, &TerminalView::typed, this, &PromptPage::type);
    connect(&polling_, &QTimer::timeout, this, &PromptPage::pollProlog);
}

QString PromptPage::caption() const {
    using enum prompt::Conversation::Awaiting;
    switch (prompt_.awaiting()) {
    case NextAnswer: return tr("Press ; for another answer, or Enter to stop.");
    case NextMove: return tr("Press Enter to go on, or Esc to stop the animation.");
    case Input: return tr("The program is waiting for you. Press Enter to go on, or Esc to stop.");
    case Solver:
        return prompt_.prologRuns() ? tr("Prolog is working. Press Esc to stop it.")
                                    : tr("It is looking for a solution. Press Esc to stop it.");
    case Query:
    case Nothing: break;
    }
    if (session_.puzzle()->kindName() == "custom")
        return tr("Type a Prolog question about your rules, and press Enter.");
    return tr("Type a Prolog question, such as hanoi(3), and press Enter.");
}

void PromptPage::type(const QByteArray& keys) {
    if (keys == "\x1b" && prompt_.idle()) return emit escaped();
    // Somebody who starts on the next query in mid-animation should not lose its keys.
    const bool beginsQuery = QChar::isLetter(static_cast<unsigned char>(keys.front()));
    if (beginsQuery && prompt_.awaiting() == prompt::Conversation::Awaiting::NextMove)
        prompt_.type("\x03");
    if (keys.contains('\r') || keys.contains('\n')) followRules();
    prompt_.type(keys.toStdString());
    noteProgress();
}

void PromptPage::followRules() {
    Setup setup = session_.puzzle()->kindName() == "custom" ? session_.puzzle()->setup() : Setup{};
    prompt_.setProgram({decodeText(setup.source), decodeText(setup.options["with"])});
}

void PromptPage::activeChanged() {
    if (active()) startIfNeeded();
}

void PromptPage::startIfNeeded() {
    followRules();
    const bool halted = prompt_.awaiting() == prompt::Conversation::Awaiting::Nothing;
    if (!halted && !prompt_.programChanged()) return;
    if (prompt_.programChanged()) line().send(vt::clearScreen + vt::moveTo(1, 1));
    prompt_.start();
    noteProgress();
}

// A slow line gets a little at a time, so that Esc need not wait for a long backlog.
void PromptPage::pollProlog() {
    constexpr std::size_t little = 64;
    if (line().backlog() > little) return;
    prompt_.poll(line().isSlow() ? little : prompt::Conversation::bytesAtOnce);
    noteProgress();
}

void PromptPage::noteProgress() {
    constexpr int milliseconds = 10;
    if (!prompt_.prologRuns())
        polling_.stop();
    else if (!polling_.isActive())
        polling_.start(milliseconds);
    emit captionChanged();
}

prompt::Host PromptPage::host() {
    const auto solveElsewhere = [this](const PuzzlePtr& puzzle, const SolveOptions& options,
                                       const prompt::Host::Solved& solved) {
        solved_ = [this, solved](const Outcome& outcome) {
            solved(outcome);
            noteProgress(); // keys that were typed ahead may have begun a query
        };
        solver_.start([puzzle, options, finish = solved_](const Job::Worker&) {
            return [finish, outcome = solve(*puzzle, options)] { finish(outcome); };
        });
    };
    const auto stepBoard = [this](int movesDone) {
        Timeline& timeline = session_.timeline();
        movesShown_ = movesDone;
        if (timeline.revision() == revisionOnBoard_) timeline.step(movesDone - timeline.position());
    };
    return {.write = [this](std::string_view bytes) { line().send(bytes); },
            .solve = solveElsewhere,
            .animationStarted = std::bind_front(&PromptPage::putOnBoard, this),
            .animationStepped = stepBoard,
            .halted = [this] { emit finished(); },
            .look = prompt::Look::Classroom,
            .polls = true};
}

void PromptPage::putOnBoard(const PuzzlePtr& puzzle, const Path& path) {
    revisionOnBoard_ = -1;
    movesShown_ = 0;
    if (whyTooLarge(*puzzle))
        return session_.setReply(
            {tr("That puzzle is too large for the board, so only the terminal shows it.")});
    session_.open({puzzle, path, std::vector<bool>(path.length(), false)});
    revisionOnBoard_ = session_.timeline().revision();
}

} // namespace statewalk::gui
