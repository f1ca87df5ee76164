// How much memory Undo can come to hold. Linux only: it reads /proc.

#include "stage_window.h"

#include <QCoreApplication>
#include <QFile>

namespace statewalk::benchmark {

void measureUndo() {
    QFile peak("/proc/self/clear_refs");
    if (!peak.open(QIODevice::WriteOnly) || peak.write("5") != 1) qFatal("cannot reset the peak");
    peak.close();

    StageWindow stage({.kind = "hanoi", .options = {{"rings", "12"}, {"rule", "adjacent"}}},
                      "play");
    PlaySession& session = stage.window.session();
    for (int round = 0; round < 30; ++round) {
        session.solve();
        StageWindow::waitUntil(
            [&] { return session.timeline().length() > 0 && !session.solving(); });
        session.restart();
    }
    report("Peak memory, Solve and Reset 30 times on `hanoi --rings 12 --rule adjacent`",
           peakMegabytes(QCoreApplication::applicationPid()), 400, "MB");
}

} // namespace statewalk::benchmark
