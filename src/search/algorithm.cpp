#include "search/algorithm.h"

#include "model/input_error.h"
#include "model/message.h"
#include "model/text.h"
#include "search/algorithms/all.h"

namespace statewalk {

const std::vector<Algorithm>& algorithms() {
    static const std::vector<Algorithm> all{aStar(), idaStar(), bidirectional(), beam()};
    return all;
}

const Algorithm& findAlgorithm(std::string_view name) {
    for (const Algorithm& algorithm : algorithms())
        if (algorithm.name == lowerCase(name)) return algorithm;
    throw InputError(say("There is no algorithm %1. Choose from: auto, %2.", quote(name),
                         join(algorithms(), ", ", &Algorithm::name)));
}

} // namespace statewalk
