#include "puzzles/tiles/solver/shared_round.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace statewalk::tiles {
namespace {

constexpr std::size_t boardsInAPart = 16;

class SharedRound {
public:
    SharedRound(IdaStar idaStar, State start, int bound, std::size_t parts,
                const SolverContext& context)
        : context_(context), idaStar_(idaStar), trunk_(std::move(idaStar)),
          root_(trunk_.waypointAt(start)), levels_{{&root_, 1}}, movesLeft_(bound) {
        if (movesLeft_ > 0) levels_.push_back(trunk_.expandStart(root_, movesLeft_--));
        while (movesLeft_ > 0 && tips().size() <= (parts - 1) * boardsInAPart && !tips().empty())
            levels_.push_back(trunk_.expand(tips(), movesLeft_--));
        parts_.resize((tips().size() + boardsInAPart - 1) / boardsInAPart);
        wanted_ = parts_.size();
    }

    RoundResult run() {
        report(trunk_.takeWork());
        // If the checkpoint throws, these are told to stop, and are waited for.
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < std::min<std::size_t>(context_.threads, parts_.size()))
            helpers.emplace_back([this, idaStar = idaStar_](const std::stop_token& stop) mutable {
                try {
                    takeParts(idaStar, [&] { return !stop.stop_requested(); });
                } catch (...) { // it would end the program, so the calling thread throws it instead
                    const std::scoped_lock lock(mutex_);
                    helperError_ = std::current_exception();
                }
            });
        takeParts(idaStar_, [&] { return !collect(); });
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
        std::optional<IdaStar::Way> way;
        Work work;
    };

    [[nodiscard]] std::span<const Waypoint> tips() const { return levels_.back(); }

    void takeParts(IdaStar& idaStar, const IdaStar::Patience& goOn) {
        while (goOn()) {
            const std::size_t index = next_++;
            if (index >= wanted_) return;
            const auto rest = tips().subspan(index * boardsInAPart);
            auto way = idaStar.search(rest.first(std::min(boardsInAPart, rest.size())), movesLeft_,
                                      [&] { return index < wanted_ && goOn(); });
            const std::scoped_lock lock(mutex_);
            // Earlier parts go on, since a way in one of them would come first.
            if (way) wanted_ = std::min(wanted_.load(), index + 1);
            parts_[index] = {true, std::move(way), idaStar.takeWork()};
            partDone_.notify_one();
        }
    }

    /// Reports the finished parts, in order. True when the round is over.
    bool collect() {
        const auto over = [&] { return result_.moves || collected_ == parts_.size(); };
        if (const std::scoped_lock lock(mutex_); helperError_) std::rethrow_exception(helperError_);
        Work work;
        for (const std::scoped_lock lock(mutex_); !over() && parts_[collected_].done;
             ++collected_) {
            const Part& part = parts_[collected_];
            work += part.work;
            if (part.way)
                result_.moves =
                    fromRoot(collected_ * boardsInAPart + part.way->from, part.way->moves);
        }
        report(work);
        return over();
    }

    [[nodiscard]] std::vector<Move> fromRoot(std::size_t tip, std::vector<Move> moves) const {
        for (std::size_t level = levels_.size() - 1, place = tip; level > 0; --level) {
            moves.insert(moves.begin(), levels_[level][place].move);
            place = levels_[level][place].parent;
        }
        return moves;
    }

    void report(Work work) {
        result_.generated += work.generated;
        context_.checkpoint(work.expanded, work.generated);
    }

    const SolverContext& context_;
    IdaStar idaStar_;
    IdaStar trunk_; ///< holds the first levels, which all the parts have in common
    Waypoint root_;
    std::vector<std::span<const Waypoint>> levels_;
    int movesLeft_;

    std::mutex mutex_;
    std::condition_variable partDone_;
    std::vector<Part> parts_;
    std::exception_ptr helperError_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> wanted_ = 0;

    std::size_t collected_ = 0;
    RoundResult result_;
};

} // namespace

RoundResult searchRound(const IdaStar& idaStar, State start, int bound, std::size_t parts,
                        const SolverContext& context) {
    return SharedRound(idaStar, start, bound, parts, context).run();
}

} // namespace statewalk::tiles
