#pragma once

#include <cstdint>

namespace statewalk::tiles {

/// The numbers of nodes that a search has expanded and generated.
struct Work {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;

    Work& operator+=(Work more) {
        expanded += more.expanded;
        generated += more.generated;
        return *this;
    }
};

} // namespace statewalk::tiles
