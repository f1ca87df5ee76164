#include "puzzles/tiles/proof/shared_round.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace statewalk::tiles {
namespace {

class SharedRound {
public:
    SharedRound(Walker walker, int bound, int depth, const Effort& effort)
        : walker_(std::move(walker)), bound_(bound), effort_(effort),
          beginnings_(walker_.beginnings(bound, depth)), parts_(beginnings_.size()),
          wanted_(parts_.size()) {}

    RoundResult run() {
        report(walker_.takeWork());
        // If the checkpoint throws, these are told to stop, and are waited for.
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < std::min<std::size_t>(effort_.threads, parts_.size()))
            helpers.emplace_back([this, walker = walker_](const std::stop_token& stop) mutable {
                takeParts(walker, [&] { return !stop.stop_requested(); });
            });
        takeParts(walker_, [&] { return !collect(); });
        while (!collect()) {
            std::unique_lock lock(mutex_);
            partDone_.wait_for(lock, std::chrono::milliseconds(5),
                               [&] { return parts_[collected_].done; });
        }
        return result_;
    }

private:
    struct Part {
        bool done = false;
        std::optional<Trail> trail;
        Work work;
    };

    void takeParts(Walker& walker, const Walker::Patience& goOn) {
        while (goOn()) {
            const std::size_t index = next_++;
            if (index >= wanted_) return;
            auto trail = walker.search(beginnings_[index], bound_,
                                       [&] { return index < wanted_ && goOn(); });
            const std::scoped_lock lock(mutex_);
            // Earlier parts go on, since a way in one of them would come first.
            if (trail) wanted_ = std::min(wanted_.load(), index + 1);
            parts_[index] = {true, std::move(trail), walker.takeWork()};
            partDone_.notify_one();
        }
    }

    /// Reports the finished parts, in order. True when the round is over.
    bool collect() {
        const auto over = [&] { return result_.trail || collected_ == parts_.size(); };
        Work work;
        for (const std::scoped_lock lock(mutex_); !over() && parts_[collected_].done;
             ++collected_) {
            work.expanded += parts_[collected_].work.expanded;
            work.generated += parts_[collected_].work.generated;
            result_.trail = parts_[collected_].trail;
        }
        report(work);
        return over();
    }

    void report(Work work) {
        result_.generated += work.generated;
        effort_.checkpoint(work.expanded, work.generated);
    }

    Walker walker_;
    int bound_;
    const Effort& effort_;
    std::vector<Trail> beginnings_;

    std::mutex mutex_;
    std::condition_variable partDone_;
    std::vector<Part> parts_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> wanted_;

    std::size_t collected_ = 0;
    RoundResult result_;
};

} // namespace

RoundResult searchRound(const Walker& walker, int bound, int depth, const Effort& effort) {
    return SharedRound(walker, bound, depth, effort).run();
}

} // namespace statewalk::tiles
