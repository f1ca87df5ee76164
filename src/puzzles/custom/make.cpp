#include "puzzles/custom/make.h"

#include "model/incomplete_setup.h"
#include "model/waiting.h"
#include "prolog/faults.h"
#include "prolog/launch.h"
#include "puzzles/custom/custom_puzzle.h"
#include "puzzles/unread_rules.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/strings.h"

#include <deque>
#include <ranges>

namespace statewalk::custom {
namespace {

using CustomPuzzlePtr = std::shared_ptr<const CustomPuzzle>;

/// The puzzles that were made last. Saving, marking and the window all make the same puzzle again
/// and again, and a move's number means something only within one Rules.
class RecentPuzzles {
public:
    /// The newest comes first.
    std::vector<CustomPuzzlePtr> madeFrom(const prolog::Source& source) {
        const std::scoped_lock lock(mutex_);
        std::vector<CustomPuzzlePtr> found;
        std::ranges::copy_if(puzzles_, std::back_inserter(found), [&](const auto& puzzle) {
            return puzzle->rules().program().source() == source;
        });
        return found;
    }

    /// The rules of any puzzle that still exists, since an old one may come back through Undo.
    std::shared_ptr<Rules> rulesOf(const prolog::Source& source) {
        const std::scoped_lock lock(mutex_);
        for (const std::weak_ptr<Rules>& held : living_)
            if (auto rules = held.lock(); rules && rules->program().source() == source)
                return rules;
        return nullptr;
    }

    void add(const CustomPuzzlePtr& puzzle) {
        constexpr std::size_t most = 4;
        CustomPuzzlePtr forgotten; // its engines end once the lock is free
        const std::scoped_lock lock(mutex_);
        const auto rules = puzzle->rules().shared_from_this();
        std::erase_if(living_,
                      [&](const auto& held) { return held.expired() || held.lock() == rules; });
        living_.push_back(rules);
        puzzles_.push_front(puzzle);
        if (puzzles_.size() <= most) return;
        forgotten = std::move(puzzles_.back());
        puzzles_.pop_back();
    }

private:
    std::mutex mutex_;
    std::deque<CustomPuzzlePtr> puzzles_;
    std::vector<std::weak_ptr<Rules>> living_;
};

RecentPuzzles& recentPuzzles() {
    static RecentPuzzles only;
    return only;
}

std::string typedState(const std::string& bytes) {
    return std::string(trimmed(decodeText(bytes)));
}

/// Null unless a recent puzzle has the same goal, and the start lies in its first look.
PuzzlePtr recall(const prolog::Source& source, const std::string& start, const std::string& goal) {
    for (const CustomPuzzlePtr& puzzle : recentPuzzles().madeFrom(source)) {
        const Setup made = puzzle->setup();
        if (made.goal != goal) continue;
        if (made.start == start) return puzzle;
        const auto state = puzzle->rules().find(start);
        if (state && !mayWait() && puzzle->firstLook().predecessors.contains(*state))
            return puzzle->startingAt(*state);
    }
    return nullptr;
}

PuzzlePtr loadAndExplore(const prolog::Source& source, const std::string& start,
                         const std::string& goal) {
    std::shared_ptr<Rules> rules = recentPuzzles().rulesOf(source);
    if (!rules) rules = std::make_shared<Rules>(source);
    const auto puzzle = std::make_shared<CustomPuzzle>(rules, start, goal);
    constexpr std::size_t drawnAtOnce = 100;
    const std::span states = puzzle->firstLook().states;
    rules->lookAt(states.first(std::min(states.size(), drawnAtOnce)));
    recentPuzzles().add(puzzle);
    return puzzle;
}

} // namespace

PuzzlePtr makeFromRules(const Setup& setup) {
    if (!setup.moreGoals.empty())
        throw InputError(say("Give one goal. For more, write a goal fact for each in the rules."));
    const auto with = setup.options.find("with");
    const prolog::Source source{decodeText(setup.source),
                                with == setup.options.end() ? "" : decodeText(with->second)};
    const std::string start = typedState(setup.start);
    const std::string goal = typedState(setup.goal);
    if (PuzzlePtr known = recall(source, start, goal)) return known;
    if (!mayWait()) return unreadRules(setup);

    const auto unplayable = [&](const InputError& error, std::vector<SourceFault> faults) {
        return IncompleteSetup(error.what(), unreadRules(setup, std::move(faults)));
    };
    try {
        return loadAndExplore(source, start, goal);
    } catch (const prolog::FaultyProgram& error) {
        throw unplayable(error, error.faults());
    } catch (const prolog::Runaway& error) {
        throw unplayable(error, {{error.what()}});
    } catch (const prolog::EngineMissing& error) {
        throw unplayable(error, {{error.what()}});
    }
}

} // namespace statewalk::custom
