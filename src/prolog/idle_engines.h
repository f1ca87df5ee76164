#pragma once

#include "prolog/engine.h"

#include <list>

namespace statewalk::prolog {

class Program;

/// The engines that nobody is using just now. Only the last few are kept, since every edit of a
/// user's rules makes a new program.
class IdleEngines {
public:
    /// A program holds on to this, because either of them may outlast the other at exit.
    static std::shared_ptr<IdleEngines> all();

    /// An engine that has loaded the program, or null.
    std::unique_ptr<Engine> take(const Program* program);
    /// An engine that has loaded no program.
    std::unique_ptr<Engine> takeEmpty();
    void put(const Program* program, std::unique_ptr<Engine> engine);

private:
    struct Idle {
        const Program* program = nullptr;
        std::unique_ptr<Engine> engine;
    };

    std::mutex mutex_;
    std::list<Idle> idle_; ///< the most recently used comes first
};

/// Starts an engine ahead of need, so that the next program loads sooner.
void startSpareEngine();

} // namespace statewalk::prolog
