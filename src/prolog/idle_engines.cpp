#include "prolog/idle_engines.h"

#include <algorithm>

namespace statewalk::prolog {

std::shared_ptr<IdleEngines> IdleEngines::all() {
    static const auto only = std::make_shared<IdleEngines>();
    return only;
}

std::unique_ptr<Engine> IdleEngines::take(const Program* program) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(idle_, program, &Idle::program);
    if (found == idle_.end()) return nullptr;
    std::unique_ptr<Engine> engine = std::move(found->engine);
    idle_.erase(found);
    return engine;
}

std::unique_ptr<Engine> IdleEngines::takeEmpty() {
    std::unique_ptr<Engine> spare = take(nullptr);
    return spare ? std::move(spare) : std::make_unique<Engine>();
}

void IdleEngines::put(const Program* program, std::unique_ptr<Engine> engine) {
    constexpr std::size_t mostIdle = 4;
    std::list<Idle> surplus; // it ends only once the lock is free
    const std::scoped_lock lock(mutex_);
    idle_.push_front({program, std::move(engine)});
    if (idle_.size() > mostIdle) surplus.splice(surplus.end(), idle_, std::prev(idle_.end()));
}

void startSpareEngine() {
    const auto engines = IdleEngines::all();
    engines->put(nullptr, engines->takeEmpty());
}

} // namespace statewalk::prolog
