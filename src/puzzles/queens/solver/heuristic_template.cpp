#include "puzzles/queens/solver/heuristic_template.h"

namespace statewalk::queens {

std::string heuristicTemplate(const Puzzle& /*puzzle*/) {
    return R"(% A heuristic estimates how many moves are
% still needed. This one is called mine.
% Queens lists the row of each queen so far:
%     [4,2,7]
% Wanted is how many queens the board must hold.

% So far the estimate H is 1 at most, however
% many queens are Missing. Can you do better?
estimate(mine, Queens, Wanted, H) :-
    length(Queens, Placed),
    Missing is Wanted - Placed,
    H is min(1, Missing).
)";
}

} // namespace statewalk::queens
