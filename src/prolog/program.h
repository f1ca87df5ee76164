#pragma once

#include "model/source_fault.h"
#include "prolog/idle_engines.h"

#include <atomic>
#include <set>

namespace statewalk::prolog {

/// The longest text that is loaded as a program.
constexpr std::size_t longestProgram = 1 << 20;

/// A program as the user gave it: decoded text, and the clauses that --with adds.
struct Source {
    std::string text;
    std::string added;

    friend bool operator==(const Source&, const Source&) = default;
};

/// A predicate's name and its number of arguments.
using Predicate = std::pair<std::string, int>;

/// What an engine found when it loaded a program.
struct Loaded {
    std::set<Predicate> predicates;
    std::vector<SourceFault> faults; ///< with the warnings, in the order of their lines
};

/// Throws InputError if the program is too long.
std::string requestToLoad(const Source& source);

/// Loads a program into an engine that has none yet. A clause with a fault is left out. What the
/// directives write goes to `output`, if the engine is at the prompt.
Loaded load(Engine& engine, const Source& source, const Engine::Listener& output = {});

/// A program that keeps nothing from one request to the next, so that any thread may ask it. Each
/// request borrows an engine, and one that was lost or put away is replaced.
class Program {
public:
    /// Loads the program. Throws what Engine::ask() throws.
    explicit Program(Source source);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    [[nodiscard]] const Source& source() const { return source_; }
    [[nodiscard]] const Loaded& loaded() const { return loaded_; }
    [[nodiscard]] bool defines(const std::string& name, int arity) const {
        return loaded_.predicates.contains({name, arity});
    }

    /// Throws FaultyProgram if the answer holds a fault, and whatever Engine::ask() throws.
    Reply ask(const std::string& request, Limits limits = {}) const;
    /// Whether any request has thrown Runaway.
    [[nodiscard]] bool hasRunAway() const { return ranAway_; }

private:
    Source source_;
    Loaded loaded_;
    std::shared_ptr<IdleEngines> engines_;
    mutable std::atomic<bool> ranAway_ = false;
};

} // namespace statewalk::prolog
