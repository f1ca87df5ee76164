#pragma once

#include "model/state.h"
#include "prolog/record.h"

#include <map>
#include <optional>
#include <span>
#include <unordered_map>

namespace statewalk::custom {

/// The states and moves that the engine has told of. Each gets the next number when it is first
/// seen, and a State holds only that number.
class StateTable {
public:
    /// The longest text of a state or a move.
    static constexpr std::size_t longestTerm = 4000;

    /// The state with this text, which is added if it is new. Throws SearchAborted for a text that
    /// is too long.
    State add(const std::string& text, bool isGoal);
    [[nodiscard]] std::optional<State> find(const std::string& text) const;
    [[nodiscard]] const std::string& textOf(State state) const { return *entry(state).text; }
    [[nodiscard]] bool isGoal(State state) const { return entry(state).isGoal; }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

    Move addMove(const std::string& name);
    [[nodiscard]] const std::vector<std::string>& moveNames() const { return moveNames_; }

    /// Notes a state's successors, from the records that send_steps/5 wrote.
    void addSteps(State state, const prolog::Reply& records);
    [[nodiscard]] bool hasSteps(State state) const { return entry(state).stepCount >= 0; }
    [[nodiscard]] std::span<const Step> stepsFrom(State state) const;

    /// Roughly how much memory the table holds.
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Entry {
        const std::string* text = nullptr; ///< a key of numbers_
        std::size_t firstStep = 0;
        int stepCount = -1;
        bool isGoal = false;
    };

    [[nodiscard]] const Entry& entry(State state) const { return entries_.at(state.low); }

    std::unordered_map<std::string, std::uint64_t> numbers_;
    std::vector<Entry> entries_;
    std::vector<Step> steps_;
    std::unordered_map<std::string, Move> moves_;
    std::vector<std::string> moveNames_;
    std::size_t textBytes_ = 0;
};

} // namespace statewalk::custom
