#include "search/algorithms/catalog.h"

#include "search/algorithms/all.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk {

const std::vector<Algorithm>& algorithms() {
    static const std::vector<Algorithm> all{breadthFirst(),  depthFirst(),
                                            depthLimited(),  iterativeDeepening(),
                                            uniformCost(),   dijkstrasAlgorithm(),
                                            greedy(),        aStar(),
                                            weightedAStar(), idaStar(),
                                            bidirectional(), beam(),
                                            hillClimbing(),  fisher()};
    return all;
}

const Algorithm& findAlgorithm(std::string_view name) {
    for (const Algorithm& algorithm : algorithms())
        if (algorithm.name == lowerCase(name)) return algorithm;
    throw InputError(say("There is no algorithm %1. Choose from: auto, %2.", quote(name),
                         join(algorithms(), ", ", &Algorithm::name)));
}

} // namespace statewalk
