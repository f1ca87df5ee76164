#pragma once

#include <functional>
#include <span>

namespace statewalk::tiles {

/// Long work calls this often. It throws when the work must stop.
using Poll = std::function<void()>;
using Task = std::function<void(const Poll&)>;

/// Runs the tasks on up to `threads` threads, and waits for all of them. The first task runs on the
/// calling thread, and only that thread calls `poll`. If anything throws, every task is stopped.
void runSideBySide(std::span<const Task> tasks, int threads, const Poll& poll);

} // namespace statewalk::tiles
