#include "puzzles/written_heuristic.h"

#include "search/algorithms/catalog.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk {
namespace {

/// "zero" always means h = 0, and an algorithm that brings its own heuristic must find it.
bool isReservedName(const std::string& name) {
    return name.empty() || name == zeroHeuristic().name ||
           std::ranges::count(algorithms(), name, &Algorithm::ownHeuristic) > 0;
}

} // namespace

std::vector<Heuristic> writtenHeuristics(const std::vector<std::string>& names) {
    std::vector<Heuristic> heuristics;
    heuristics.reserve(names.size());
    for (const std::string& written : names) {
        const bool quoted = written.starts_with('\'') && written.ends_with('\'');
        std::string usual = lowerCase(quoted ? written.substr(1, written.size() - 2) : written);
        if (isReservedName(usual)) usual.insert(0, "own-");
        std::string name = usual;
        for (int copy = 2; std::ranges::count(heuristics, name, &Heuristic::name) > 0; ++copy)
            name = usual + ('-' + std::to_string(copy));
        heuristics.push_back(
            {.name = name,
             .description = say("Your own estimate has not been shown to be admissible, so it may "
                                "be too high for some states."),
             .admissible = false});
    }
    return heuristics;
}

void certify(Heuristic& heuristic, const Puzzle& puzzle, const GoalDistances& distances,
             const Progress& progress) {
    distances.prepare(heuristic, progress);
    bool admissible = true;
    bool consistent = true;
    std::vector<Step> steps;
    for (const GoalDistances::Entry& entry : distances.entries()) {
        const double h = heuristic.estimate(entry.state);
        if (cheaper(entry.cost, h)) admissible = false;
        puzzle.successors(entry.state, steps);
        for (const Step& step : steps)
            if (cheaper(step.cost + heuristic.estimate(step.state), h)) consistent = false;
    }
    heuristic.admissible = admissible;
    heuristic.consistent = consistent;
    heuristic.description =
        admissible ? say("Your own estimate was tried on every state, and is never too high.")
                   : say("Your own estimate is too high for some states. The heuristic check shows "
                         "one of them.");
}

} // namespace statewalk
