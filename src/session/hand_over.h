#pragma once

#include <QThreadPool>

#include <functional>

// Passing work between threads. These are Qt's own calls, with notes added for ThreadSanitizer,
// which cannot see the locks inside Qt and would otherwise take every hand-over for a data race.
namespace statewalk {

/// Runs the task on one of the pool's threads.
void runOn(QThreadPool& pool, std::function<void()> task);

/// Queues the task for the receiver's thread. It is dropped if the receiver is destroyed first.
void postTo(QObject& receiver, std::function<void()> task);

/// Waits for every task that was given to the pool. False if the time ran out first.
bool waitFor(QThreadPool& pool, int milliseconds = -1);

} // namespace statewalk
