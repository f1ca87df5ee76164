#pragma once

#include "model/waiting.h"
#include "session/job.h"

#include <QObject>

#include <deque>

namespace statewalk {

/// Runs the work that puzzles hand over because the window's thread may not wait (see waiting.h).
/// It runs one errand at a time, since each one that runs at once needs a Prolog of its own.
class Errands : public QObject {
    Q_OBJECT
public:
    /// The errands of the window's thread. Use it only on that thread.
    static Errands& all();
    /// Give this to the NoWaitingScope of the window's thread.
    static void add(SlowWork work);

    [[nodiscard]] bool busy() const { return job_.running(); }
    /// Asks the running errand, and those that wait, to give up.
    void stop();

signals:
    /// A puzzle may now know what it could not tell before, so it is worth drawing again.
    void answered();
    void failed(const QString& why);

private:
    void startNext();
    void finish();

    std::deque<SlowWork> waiting_;
    Job job_{[this](const QString& why) {
        finish();
        emit failed(why);
    }};
};

} // namespace statewalk
