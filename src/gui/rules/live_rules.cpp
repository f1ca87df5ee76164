#include "gui/rules/live_rules.h"

#include "gui/rules/prolog_text.h"
#include "gui/widgets/controls.h"
#include "prolog/idle_engines.h"
#include "puzzles/catalog.h"
#include "session/problems.h"

namespace statewalk::gui {

LiveRules::LiveRules(PlaySession& session, TypedTexts& kept) : session_(session), kept_(kept) {
    const auto after = [this](QTimer& timer, int milliseconds, auto act) {
        timer.setSingleShot(true);
        timer.setInterval(milliseconds);
        connect(&timer, &QTimer::timeout, this, act);
    };
    after(pause_, 50, [this] { read(); });
    after(longPause_, 1000, [this] {
        if (const auto say = std::exchange(heldBack_, {})) say();
    });
    after(slow_, 700, [this] { judge(Standing::Reading, {}); });
    connect(&session, &PlaySession::puzzleChanged, this, &LiveRules::followPuzzle);
    connect(&session, &PlaySession::mapLockChanged, this, [this] {
        if (session_.mapLocked()) revert(); // a lesson's page is about its own text
    });
    connect(&session, &PlaySession::changed, this, [this] {
        hearOfFailure(session_.whyNoMoves());
        if (session_.reply().refuses) hearOfFailure(session_.reply().text);
    });
    followPuzzle();
}

void LiveRules::followPuzzle() {
    leftTyping_ = false;
    if (showing_) return;
    const Puzzle& puzzle = *session_.puzzle();
    const std::string shelf = TypedTexts::shelfFor(puzzle.kindName(), session_.showsLessonPuzzle());
    const bool related = std::exchange(shelf_, shelf) == shelf;
    const QString shown = prologTextOf(puzzle);
    if (std::exchange(shownText_, shown) == shown && related) { // only the start has changed
        if (busy()) read();
        if (!ahead_) judgeShownPuzzle();
        return;
    }
    cancel();
    leftTyping_ = kept_.holdsTyping();
    exampleReplacedTyping_ = false;
    // Undo or a file may bring the puzzle without the heuristic, which the user may still want.
    if (!related || !shown.isEmpty() || isWrittenInProlog(puzzle)) {
        text_ = kept_.turnTo(shelf, shown);
        emptied_ = false;
        emit textReplaced(related);
    }
    ahead_ = text_ != shown;
    if (!ahead_) return judgeShownPuzzle();
    judge(Standing::Unread, {});
    if (!shown.isEmpty()) pause_.start();
}

void LiveRules::judgeShownPuzzle() {
    const std::vector<SourceFault> faults = faultsInText(*session_.puzzle());
    judge(!session_.puzzle()->isLoaded() ? Standing::Reading
          : worksDespite(faults)         ? Standing::Works
                                         : Standing::Broken,
          faults);
}

void LiveRules::type(const QString& text) {
    cancel();
    text_ = text;
    exampleReplacedTyping_ = false;
    ahead_ = true;
    emptied_ = text.trimmed().isEmpty();
    kept_.keep(shownText_, text_);
    pause_.start();
    longPause_.start();
}

void LiveRules::replace(const QString& text) {
    type(text);
    emit textReplaced(true);
    readNow();
}

void LiveRules::readNow() {
    longPause_.stop();
    if (const auto say = std::exchange(heldBack_, {})) return say();
    if (ahead_) read();
}

void LiveRules::read() {
    pause_.stop();
    slow_.start();
    reader_.start([this, setup = setupWithText(*session_.puzzle(), text_)](const Job::Worker&) {
        return std::bind_front(&LiveRules::receive, this, makeForWindow(setup));
    });
}

void LiveRules::receive(const PuzzlePtr& made) {
    slow_.stop();
    const std::vector<SourceFault> faults = faultsInText(*made);
    if (worksDespite(faults)) {
        show(made);
        judge(Standing::Works, {});
        judgeAfterPause(Standing::Works, faults);
    } else {
        // With no puzzle worth keeping, the picture may as well name today's fault.
        const bool nothingWorks = !worksDespite(faultsInText(*session_.puzzle()));
        heldBack_ = [=, this] {
            if (nothingWorks) show(made);
            judge(Standing::Broken, faults);
        };
        if (!longPause_.isActive()) readNow();
    }
    warmUp();
}

void LiveRules::show(const PuzzlePtr& puzzle) {
    emit revising(puzzle);
    showing_ = true;
    session_.revise(puzzle);
    showing_ = false;
    shownText_ = prologTextOf(*puzzle);
    ahead_ = false;
    kept_.keep(shownText_, text_);
}

void LiveRules::judgeAfterPause(Standing standing, std::vector<SourceFault> faults) {
    if (!longPause_.isActive()) return judge(standing, std::move(faults));
    heldBack_ = std::bind_front(&LiveRules::judge, this, standing, std::move(faults));
}

void LiveRules::judge(Standing standing, std::vector<SourceFault> faults) {
    standing_ = standing;
    faults_ = std::move(faults);
    emit judged();
}

void LiveRules::cancel() {
    pause_.stop();
    slow_.stop();
    reader_.cancel();
    heldBack_ = {};
}

bool LiveRules::stop() {
    if (!reader_.running()) return false;
    cancel();
    judge(Standing::Stopped, {});
    return true;
}

void LiveRules::revert() {
    if (!ahead_ || (shownText_.isEmpty() && !isWrittenInProlog(*session_.puzzle()))) return;
    cancel();
    kept_.setAside();
    text_ = shownText_;
    ahead_ = false;
    emit textReplaced(true);
    judgeShownPuzzle();
}

void LiveRules::takeExample() {
    exampleReplacedTyping_ = leftTyping_ || ahead_;
    revert();
    judgeShownPuzzle();
}

void LiveRules::startAfresh() {
    session_.amend(makeForWindow(setupWithText(*session_.puzzle(), {})));
    revert();
}

void LiveRules::addHeuristic() {
    const Puzzle& puzzle = *session_.puzzle();
    const bool ofRules = isWrittenInProlog(puzzle);
    if (ofRules ? text_.contains("estimate(mine") : !text_.trimmed().isEmpty()) return readNow();
    if (!ofRules && !emptied_ && !session_.showsLessonPuzzle())
        if (const QString last = kept_.newest(); !last.isEmpty()) return replace(last);
    const auto templateFor = findKind(puzzle.kindName()).heuristicTemplate;
    if (!templateFor) return;
    const QString gap = text_.isEmpty() ? "" : text_.endsWith('\n') ? "\n" : "\n\n";
    replace(text_ + gap + toQt(templateFor(puzzle)));
}

void LiveRules::hearOfFailure(const QString& message) {
    if (message.isEmpty() || ahead_ || standing_ != Standing::Works || text_.isEmpty()) return;
    if (const auto fault = faultNamedIn(message)) judgeAfterPause(Standing::FailsLater, {*fault});
}

void LiveRules::warmUp() {
    spare_.start([](const Job::Worker&) {
        prolog::startSpareEngine();
        return [] {};
    });
}

} // namespace statewalk::gui
