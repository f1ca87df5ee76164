#include "puzzles/tiles/solver/side_by_side.h"

#include <atomic>
#include <future>
#include <vector>

namespace statewalk::tiles {

void runSideBySide(std::span<const Task> tasks, int threads, const Poll& poll) {
    struct Abandoned {};
    std::atomic<bool> abandoned = false;
    const Poll pollOfHelper = [&] {
        if (abandoned) throw Abandoned{};
    };
    std::atomic<std::size_t> next = 1;
    const auto takeTasks = [&](const Poll& ownPoll) {
        for (std::size_t index = next++; index < tasks.size(); index = next++)
            tasks[index](ownPoll);
    };

    std::vector<std::future<void>> helpers; // each waits for its thread when it is destroyed
    try {
        while (std::ssize(helpers) + 1 < std::min<std::ptrdiff_t>(threads, std::ssize(tasks)))
            helpers.push_back(std::async(std::launch::async, takeTasks, pollOfHelper));
        tasks.front()(poll);
        takeTasks(poll);
        for (std::future<void>& helper : helpers) {
            while (helper.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
                poll();
            helper.get();
        }
    } catch (...) {
        abandoned = true;
        throw;
    }
}

} // namespace statewalk::tiles
