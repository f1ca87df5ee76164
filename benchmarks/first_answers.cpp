#include "model/random.h"
#include "stage_window.h"

namespace statewalk::benchmark {

void measureFirstAnswers() {
    Random random(1);
    for (const char* size : {"4x4", "5x5"}) {
        StageWindow stage({.kind = "tiles", .options = {{"size", size}}}, "play");
        PlaySession& session = stage.window.session();
        double slowest = 0;
        for (int board = 0; board < 20; ++board) {
            session.open(
                session.puzzle()->startingAt(session.puzzle()->shuffled(Difficulty::Hard, random)));
            slowest = std::max(slowest, millisecondsFor([&] {
                                   session.solve();
                                   StageWindow::waitUntil(
                                       [&] { return session.timeline().length() > 0; });
                               }));
        }
        report(
            QString("From Solve to an answer in the window, the slowest of 20 shuffled %1 boards")
                .arg(size),
            slowest, 200, "ms");
    }
}

} // namespace statewalk::benchmark
