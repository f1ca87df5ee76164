#include "model/random.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "session/last_state.h"
#include "session/search_run.h"

#include <QTemporaryDir>
#include <QTest>

// A user who presses buttons at random, while the session's threads are at work. The seed fixes the
// actions but not the threads' timing, so the invariants must hold whenever a result arrives.

using namespace statewalk;

namespace {

constexpr int patience = 120'000; // milliseconds; only a hang takes so long

const std::vector<Setup> problems{
    {"tiles", "283164705"},
    {"tiles", "213804765", "123804765"},                // unsolvable
    {"tiles", "0 11 9 13 12 15 10 14 3 7 6 2 4 8 5 1"}, // keeps every thread busy
    {"hanoi", "[[1,3],[],[2]]"},
    {"hanoi", "[[1,2,3,4],[],[],[]]"},
    {"queens", "[1]", "", {{"size", "6"}}},
    {"graph"},
    {.kind = "maze", .source = "S.9G\n.#2.\n....\n"}};

/// The window without its widgets.
struct App {
    explicit App(const QString& folder)
        : lastState(folder),
          session(clock, lastState.record().value_or(PlayRecord::fresh(makePuzzle(problems[0])))) {
        QObject::connect(&lastState, &LastState::restored, &session, &PlaySession::recall);
        lastState.keep(session);
    }

    Clock clock{Clock::Drive::ByHand};
    LastState lastState;
    PlaySession session;
    SearchRun search{session, clock};
};

void makeMove(PlaySession& session, Random& random) {
    const std::vector<Step> steps = session.puzzle()->stepsFrom(session.state());
    if (!steps.empty()) session.play({random.pick(steps).move});
}

void startSearch(App& app, Random& random) {
    const Algorithm& algorithm = random.pick(algorithms());
    if (!whyUnsuitable(algorithm, *app.session.puzzle())) app.search.setMethod(algorithm.name);
    app.search.ensureStarted();
}

void useEditor(App& app, Random& random) {
    const PuzzlePtr drawing = makePuzzle(problems.back());
    app.lastState.keepDraft(drawing);
    if (random.below(2) == 0) return app.lastState.endDraft(LastState::Draft::Discarded);
    app.lastState.endDraft(LastState::Draft::Accepted);
    app.session.open(drawing);
}

void useTransport(Playable& playable, Random& random) {
    switch (random.below(3)) {
    case 0: return playable.seek(random.below(playable.length() + 3) - 1);
    case 1: return playable.step(random.below(5) - 2);
    default: return playable.togglePlaying();
    }
}

void actAtRandom(App& app, Random& random) {
    PlaySession& session = app.session;
    switch (random.below(23)) {
    case 0: return session.undo();
    case 1: return session.redo();
    case 2: return session.askForHint();
    case 3:
    case 4: return session.solve();
    case 5: return session.giveUpSolving();
    case 6: return session.settleForBestKnown();
    case 7: return session.takeBetterWay();
    case 8: return session.restart();
    case 9: return session.switchTo(random.pick(catalog()));
    case 10: return session.open(makePuzzle(random.pick(problems)));
    case 11: return startSearch(app, random);
    case 12: return app.search.cancel();
    case 13: return useTransport(app.search, random);
    case 14: return useTransport(session.timeline(), random);
    case 15: return app.clock.advance(random.below(10) * 0.1);
    case 16: return useEditor(app, random);
    case 17:
    case 18:
    case 19: return QTest::qWait(random.below(4)); // results arrive only here
    default: return makeMove(session, random);
    }
}

bool isLegal(const Puzzle& puzzle, const Path& path) {
    State state = path.start;
    for (const Step& step : path.steps) {
        if (puzzle.tryMove(state, step.move) != step) return false;
        state = step.state;
    }
    return true;
}

/// The first invariant that does not hold, or nothing.
QString brokenInvariant(const App& app) {
    const PlaySession& session = app.session;
    const Puzzle& puzzle = *session.puzzle();
    const Timeline& timeline = session.timeline();
    if (timeline.path().start != puzzle.start() || !isLegal(puzzle, timeline.path()))
        return "the path is not one of this puzzle";
    if (std::max(timeline.position(), timeline.shown().step) > timeline.length())
        return "the timeline is past its end";
    if (std::ssize(session.byPupil()) != timeline.length()) return "a move has no author";
    if (timeline.waiting() && !session.solving()) return "the timeline waits for no solver";

    const DistanceBounds distance = session.distance();
    if (cheaper(distance.atMost, distance.atLeast)) return "the bounds on the distance cross";
    const Path hint{session.state(), session.hintEngine().wayFrom(session.state())};
    if (distance.hasWay() && !(isLegal(puzzle, hint) && puzzle.isGoal(hint.end())))
        return "the hints do not lead to the goal";

    const auto& trace = app.search.trace();
    if (trace && trace->puzzle() != session.puzzle()) return "the trace is of another puzzle";
    if (trace && trace->algorithm().name != app.search.algorithm().name)
        return "the trace is of another algorithm";
    if (app.search.position() > app.search.length()) return "the search is past its end";
    return app.lastState.whyDrawingIsNotKept();
}

/// Lets Solve and a search run to their ends, and compares them with A* on this thread.
QString wrongAnswer(App& app) {
    PlaySession& session = app.session;
    session.giveUpSolving(); // which drops the transport commands that wait for a solution
    session.timeline().pause();
    const int position = session.timeline().position();
    const PuzzlePtr rest = session.puzzle()->startingAt(session.state());
    session.solve();
    app.search.setMethod("astar");
    app.search.ensureStarted();
    const auto atRest = [&] {
        return !session.solving() && !session.hintEngine().thinking() && !app.search.searching();
    };
    if (!QTest::qWaitFor(atRest, patience)) return "the work never ends";

    const SolveOptions byAStar{.algorithm = "astar", .heuristic = app.search.heuristic()};
    if (app.search.outcome().counters != solve(*session.puzzle(), byAStar).counters)
        return "the search on show is not this puzzle's";
    if (rest->isGoal(rest->start())) return {};
    const Outcome best = solve(*rest, byAStar);
    if (!best.solved()) return session.distance().hopeless ? "" : "a dead end was not noticed";
    const Path& path = session.timeline().path();
    if (!rest->isGoal(path.end())) return "Solve did not reach the goal";
    if (cheaper(best.path.cost(), path.cost() - path.costOfFirst(position)))
        return "Solve did not find a cheapest way";
    return brokenInvariant(app);
}

} // namespace

class RandomActionsTest : public QObject {
    Q_OBJECT

private slots:
    void everythingStaysInAgreement_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 16; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void everythingStaysInAgreement() {
        QFETCH(int, seed);
        Random random(seed);
        const QTemporaryDir folder;
        auto app = std::make_unique<App>(folder.path());
        for (int action = 1; action <= 200; ++action) {
            actAtRandom(*app, random);
            QString fault = brokenInvariant(*app);
            const bool easy = app->session.puzzle()->stateCount() < 1e6;
            if (fault.isEmpty() && action % 25 == 0 && easy) fault = wrongAnswer(*app);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("action %1: %2").arg(action).arg(fault)));
            if (action % 60 != 0) continue;

            // Quit in mid-work, and start again.
            app->session.solve();
            startSearch(*app, random);
            const SavedGame left = app->session.record().saved();
            QVERIFY(app->lastState.finish());
            app.reset();
            app = std::make_unique<App>(folder.path());
            QVERIFY(app->session.record().saved() == left);
        }
    }

    void cleanupTestCase() { QVERIFY(Job::waitForAll(patience)); }
};

QTEST_GUILESS_MAIN(RandomActionsTest)
#include "random_actions_test.moc"
