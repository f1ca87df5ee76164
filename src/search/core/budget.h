#pragma once

#include <cstdint>
#include <limits>
#include <stop_token>

namespace statewalk {

/// What a search may spend before it gives up.
struct Budget {
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max(); ///< generated
    double seconds = 60;
    std::size_t bytes = std::size_t{1} << 30;
    std::stop_token cancel;
    int threads = 0; ///< 0 for one a core. Only `auto` uses more than one.
};

} // namespace statewalk
