#pragma once

#include "prolog/inquiry.h"
#include "prolog/term.h"
#include "puzzles/custom/outline.h"
#include "puzzles/custom/state_table.h"

namespace statewalk::custom {

/// What is needed to draw a state.
struct Look {
    prolog::Term state;
    std::vector<prolog::Term> shapes; ///< every answer of draw/2, in order
};

/// A user's program, and everything that it has answered so far. Any thread may use it.
///
/// A question that has not been asked before goes to the engine, and may throw InputError or
/// SearchAborted. On a thread that may not wait, it is handed to another thread, and until then the
/// answer is empty.
class Rules : public prolog::Inquiry, public std::enable_shared_from_this<Rules> {
public:
    /// Loads the program, and waits for that on any thread. Use std::make_shared.
    explicit Rules(prolog::Source source) : program_(std::move(source)), outline_(program_) {}

    [[nodiscard]] const prolog::Program& program() const override { return program_; }
    [[nodiscard]] const Outline& outline() const { return outline_; }

    // These never need the engine.

    [[nodiscard]] std::string textOf(State state) const;
    [[nodiscard]] std::string nameOf(Move move) const;
    /// The names of the moves that have been seen, in the order of their numbers.
    [[nodiscard]] std::vector<std::string> moveNames(Move from) const;
    /// Whether goal/1 is true of the state.
    [[nodiscard]] bool isGoal(State state) const;
    [[nodiscard]] bool knowsSuccessors(State state) const;
    /// The state that is written exactly so, if it has been seen.
    [[nodiscard]] std::optional<State> find(const std::string& text) const;
    /// Numbers a state that the engine wrote.
    State add(const std::string& text, bool isGoal);

    void successors(State state, std::vector<Step>& steps);
    /// Learns the successors of the first state, and of as many others as is quick.
    void expand(std::span<const State> states);
    /// `which` is an index into the outline's estimates.
    double estimate(std::size_t which, State state);
    void prepareEstimates(std::size_t which, std::span<const State> states) {
        learnAhead(Estimate + which, states);
    }
    /// Null until it is known.
    std::shared_ptr<const Look> lookOf(State state);
    /// Learns the look of every one of the states.
    void lookAt(std::span<const State> states);

    // These read what a person typed. Call them only where mayWait() is true.

    State readState(const std::string& text);
    Move readMove(const std::string& text);

private:
    /// Each kind of question has a number. An estimate's is Estimate plus its index.
    enum Topic : std::size_t { Successors, Looks, Estimate };

    std::shared_ptr<Inquiry> shared() override { return shared_from_this(); }
    std::string questionOn(std::size_t topic) const override;
    std::string termFor(State state) const override { return table_.textOf(state); }
    bool knows(std::size_t topic, State state) const override;
    void note(std::size_t topic, State state, const prolog::Reply& answer) override;

    prolog::Program program_;
    Outline outline_;

    StateTable table_;
    std::vector<std::vector<double>> estimates_{outline_.estimates.size()}; ///< -1 if not known
    std::unordered_map<State, std::shared_ptr<const Look>> looks_;
};

} // namespace statewalk::custom
