#include "puzzles/own_heuristics.h"

#include "model/incomplete_setup.h"
#include "model/waiting.h"
#include "prolog/faults.h"
#include "puzzles/with_own_heuristics.h"
#include "text/decode.h"
#include "text/message.h"

#include <deque>

namespace statewalk {
namespace {

/// The estimates that were used last. Saving, marking and the window all make the same puzzle
/// again and again, and the engine should not have to answer again.
class RecentEstimates {
public:
    /// Estimates from this text, for this very puzzle if there are any. Null if there are none.
    std::shared_ptr<OwnEstimates> find(const std::string& text, const Puzzle& plain) {
        const std::scoped_lock lock(mutex_);
        std::shared_ptr<OwnEstimates> found;
        for (const auto& estimates : recent_)
            if (estimates->program().source().text == text && (!found || estimates->areFor(plain)))
                found = estimates;
        return found;
    }

    void add(const std::shared_ptr<OwnEstimates>& estimates) {
        constexpr std::size_t most = 3;
        std::shared_ptr<OwnEstimates> forgotten; // its engines end once the lock is free
        const std::scoped_lock lock(mutex_);
        std::erase(recent_, estimates);
        recent_.push_front(estimates);
        if (recent_.size() <= most) return;
        forgotten = std::move(recent_.back());
        recent_.pop_back();
    }

private:
    std::mutex mutex_;
    std::deque<std::shared_ptr<OwnEstimates>> recent_;
};

RecentEstimates& recentEstimates() {
    static RecentEstimates only;
    return only;
}

PuzzlePtr withHeuristicsOf(const std::string& text, const PuzzlePtr& plain) {
    const auto with = [&](WithOwnHeuristics::Own own) {
        return std::make_shared<WithOwnHeuristics>(plain, std::move(own));
    };
    std::shared_ptr<OwnEstimates> estimates = recentEstimates().find(text, *plain);
    const bool tried = estimates && estimates->areFor(*plain);
    if (estimates) estimates = estimates->movedTo(plain);
    if (!mayWait()) return with({text, estimates, {}, tried});

    const auto faulty = [&](const InputError& error, std::vector<SourceFault> faults) {
        return IncompleteSetup(say("The heuristics cannot be used.") + '\n' + error.what(),
                               with({text, nullptr, std::move(faults)}));
    };
    try {
        if (!estimates) estimates = OwnEstimates::load(text, plain);
        estimates->tryOut(plain->start());
    } catch (const prolog::FaultyProgram& error) {
        throw faulty(error, error.faults());
    } catch (const InputError& error) { // the engine is missing, or has passed a limit
        throw faulty(error, {{error.what()}});
    }
    recentEstimates().add(estimates);
    return with({text, estimates, estimates->program().loaded().faults});
}

} // namespace

PuzzlePtr makeWithOwnHeuristics(const PuzzleKind& kind, Setup setup) {
    const std::string text = decodeText(setup.options[heuristicFileOption]);
    setup.options.erase(heuristicFileOption);
    PuzzlePtr plain;
    try {
        plain = kind.make(setup);
    } catch (const IncompleteSetup& incomplete) {
        throw IncompleteSetup(incomplete.what(), withHeuristicsOf(text, incomplete.standIn()));
    }
    // A map that is still being read is no use to the heuristics yet.
    if (!plain->isLoaded())
        return std::make_shared<WithOwnHeuristics>(plain, WithOwnHeuristics::Own{text});
    return withHeuristicsOf(text, plain);
}

const Puzzle& withoutOwnHeuristics(const Puzzle& puzzle) {
    const auto* extended = dynamic_cast<const WithOwnHeuristics*>(&puzzle);
    return *(extended ? &extended->plain() : &puzzle);
}

PuzzlePtr keepingOwnHeuristics(const Puzzle& current, PuzzlePtr next) {
    const auto* extended = dynamic_cast<const WithOwnHeuristics*>(&current);
    if (!extended || !next || next->kindName() != current.kindName()) return next;
    return extended->around(withoutOwnHeuristics(*next).shared_from_this());
}

} // namespace statewalk
