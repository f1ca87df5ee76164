#pragma once

#include "analysis/comparison.h"

namespace statewalk {

/// The result of a comparison. The cheapest solution wins, and of equally cheap ones, the one that
/// was found with the fewest states explored.
struct Standings {
    std::vector<Verdict> verdicts;    ///< one for each run
    std::vector<std::size_t> winners; ///< several in a tie, and none if no run found a solution
    int decimals = 0;                 ///< enough to tell the costs apart

    [[nodiscard]] bool won(std::size_t run) const;
};

/// Judges the runs. `referee` is a search outside the comparison, which may know a better solution.
Standings judge(const Puzzle& puzzle, const std::vector<ComparedRun>& runs,
                const Outcome& referee = {});

/// Who won, and then by how much, as a teacher would say it.
struct Announcement {
    std::string headline;
    std::string detail;
};

Announcement announce(const Puzzle& puzzle, const std::vector<ComparedRun>& runs,
                      const Standings& standings);

/// The question that a race answers.
std::string askWhoWins(const Puzzle& puzzle);
/// How one run ended, in a few words.
std::string sayResult(const Puzzle& puzzle, const Outcome& outcome, Verdict verdict, int decimals);
/// A number of states in words, such as "9 states".
std::string sayStates(double count);

} // namespace statewalk
