#pragma once

#include "search/search.h"

namespace statewalk {

/// When an algorithm's answer is sure to be a cheapest one.
enum class Guarantee { Never, Always, IfAdmissible };

struct Algorithm {
    std::string name; ///< as --algorithm takes it
    bool usesHeuristic = false;
    Guarantee guarantee = Guarantee::Never;
    Answer (*run)(const Search& search) = nullptr;
};

const std::vector<Algorithm>& algorithms();

/// Throws InputError for an unknown name.
const Algorithm& findAlgorithm(std::string_view name);

} // namespace statewalk
