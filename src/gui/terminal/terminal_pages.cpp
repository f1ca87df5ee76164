#include "gui/terminal/terminal_pages.h"

#include "session/problems.h"

namespace statewalk::gui {

WiredTerminal::WiredTerminal(Clock& clock) : line_(clock) {
    connect(&line_, &SerialLine::delivered, this, &TerminalView::feed);
}

void WiredTerminal::setActive(bool active) {
    if (std::exchange(active_, active) != active) activeChanged();
}

AnimationPage::AnimationPage(PlaySession& session, Clock& clock)
    : WiredTerminal(clock), session_(session) {
    connect(&session.timeline(), &Timeline::shownChanged, this, &AnimationPage::follow);
    connect(&line(), &SerialLine::busyChanged, &session.timeline(), &Timeline::hold);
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
}

QString PromptPage::caption() const {
    using enum prompt::Conversation::Awaiting;
    switch (prompt_.awaiting()) {
    case NextAnswer: return tr("Press ; for another answer, or Enter to stop.");
    case NextMove: return tr("Press Enter to go on, or Esc to stop the animation.");
    case Solver: return tr("It is looking for a solution. Press Esc to stop it.");
    case Query:
    case Nothing: break;
    }
    return tr("Type a Prolog question, such as hanoi(3), and press Enter.");
}

void PromptPage::type(const QByteArray& keys) {
    if (keys == "\x1b" && prompt_.idle()) return emit escaped();
    // Somebody who starts on the next query in mid-animation should not lose its keys.
    const bool beginsQuery = QChar::isLetter(static_cast<unsigned char>(keys.front()));
    if (beginsQuery && prompt_.awaiting() == prompt::Conversation::Awaiting::NextMove)
        prompt_.type("\x03");
    prompt_.type(keys.toStdString());
    emit captionChanged();
}

void PromptPage::activeChanged() {
    if (active() && prompt_.awaiting() == prompt::Conversation::Awaiting::Nothing) prompt_.start();
}

prompt::Host PromptPage::host() {
    const auto solveElsewhere = [this](const PuzzlePtr& puzzle, const SolveOptions& options,
                                       const prompt::Host::Solved& solved) {
        solved_ = solved;
        solver_.start([=](const Job::Worker&) {
            return [solved, outcome = solve(*puzzle, options)] { solved(outcome); };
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
            .look = prompt::Look::Classroom};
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
