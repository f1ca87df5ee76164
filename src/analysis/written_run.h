#pragma once

#include "analysis/comparison.h"

namespace statewalk {

/// The order and the path of a compared run that is short enough to read.
struct WrittenRun {
    static constexpr int mostSteps = 100;

    std::vector<State> order; ///< as Trace::order() defines it
    std::string orderInWords;
    std::string pathInWords;
};

/// Repeats a short run to write it down. Returns nothing if it has more than `mostSteps` steps.
std::optional<WrittenRun> writeRun(const Puzzle& puzzle, const ComparedRun& run);

/// A line for the order and one for the path, or else a line that says why there are none.
std::vector<std::string> linesOn(const std::optional<WrittenRun>& written);

} // namespace statewalk
