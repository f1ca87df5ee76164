#include "search/algorithms/summaries.h"

#include "text/message.h"

#include <map>

namespace statewalk {

std::string summaryOf(const Algorithm& algorithm) {
    static const std::map<std::string, std::string> summaries{
        {"bfs", say("Breadth-first search spreads out from the start, one move at a time.")},
        {"dfs", say("Depth-first search follows one path, and backtracks at a dead end.")},
        {"dls", say("Depth-limited search follows one path, but only for so many moves.")},
        {"ids", say("Iterative deepening starts again and again, one move deeper each time.")},
        {"ucs", say("Uniform-cost search always explores the cheapest route first.")},
        {"dijkstra",
         say("Dijkstra's algorithm finds the cheapest route to each state, nearest first.")},
        {"greedy", say("Greedy search always explores what looks nearest the goal.")},
        {"astar", say("A* (“A star”) adds the cost so far to an estimate of the rest, and explores "
                      "the lowest total first.")},
        {"wastar", say("Weighted A* trusts its estimate more than A* does, to finish sooner.")},
        {"idastar",
         say("IDA* is iterative deepening with the totals of A*. It needs little memory.")},
        {"bidirectional",
         say("Bidirectional search spreads from the start and the goal until they meet.")},
        {"beam", say("Beam search keeps only the few best-looking states on each level.")},
        {"hill", say("Hill climbing always makes the move that looks best.")},
        {"fisher", say("Fisher's original is the A* search in J. R. Fisher's Prolog Tutorial.")}};
    const auto summary = summaries.find(algorithm.name);
    return summary == summaries.end() ? std::string() : summary->second;
}

} // namespace statewalk
