#pragma once

#include "model/lazy.h"
#include "model/puzzle.h"
#include "prolog/inquiry.h"

#include <unordered_map>

namespace statewalk {

/// What a user's estimate/4 has answered so far, for one built-in puzzle and its goals. Any thread
/// may use it. On one that may not wait, an estimate is 0 until another thread has fetched it.
class OwnEstimates : public prolog::Inquiry, public std::enable_shared_from_this<OwnEstimates> {
public:
    /// Use load() or movedTo().
    OwnEstimates(std::shared_ptr<const prolog::Program> program, std::vector<std::string> names,
                 PuzzlePtr puzzle);

    /// Waits for the engine. Throws FaultyProgram, and whatever Engine::ask() throws.
    static std::shared_ptr<OwnEstimates> load(const std::string& text, PuzzlePtr puzzle);

    const prolog::Program& program() const override { return *program_; }

    /// Whether one of the heuristics has this name.
    [[nodiscard]] bool has(const std::string& name) const;
    /// Whether that puzzle differs from this one's only in its start.
    [[nodiscard]] bool areFor(const Puzzle& puzzle) const;
    /// The same program's estimates for another puzzle. They are these, if they are for it too.
    [[nodiscard]] std::shared_ptr<OwnEstimates> movedTo(const PuzzlePtr& puzzle);

    /// Tries each heuristic on a start, on the goal and, if that is quick, on every state. Throws
    /// the first fault.
    void tryOut(State start);
    /// One counts as admissible only once it has been tried on every state. Where this thread may
    /// wait and that is quick, it is done now.
    [[nodiscard]] std::vector<Heuristic> heuristics();

private:
    /// What is known of one heuristic.
    struct Known {
        Heuristic heuristic; ///< without its functions, which would keep this object alive
        std::unordered_map<State, double> estimates;
        bool certified = false;
        bool tooSlow = false; ///< to try it on every state without being asked to
    };

    double estimate(std::size_t which, State state);
    Heuristic heuristic(std::size_t which);
    void certifyIfQuick(std::size_t which);
    [[nodiscard]] const Setup& space() const;

    std::shared_ptr<Inquiry> shared() override { return shared_from_this(); }
    std::string questionOn(std::size_t which) const override;
    std::string termFor(State state) const override;
    bool knows(std::size_t which, State state) const override;
    void note(std::size_t which, State state, const prolog::Reply& answer) override;

    std::shared_ptr<const prolog::Program> program_;
    std::vector<std::string> names_; ///< as the engine wrote them
    PuzzlePtr puzzle_;
    Lazy<Setup> space_;
    std::vector<Known> known_;
};

} // namespace statewalk
