#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace statewalk {

/// A seeded random number generator that gives the same results on every platform. The standard
/// fixes its engines' output, but not that of its distributions or of std::shuffle.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    int below(std::size_t limit) { return static_cast<int>(engine_() % limit); }

    template <class Item>
    const Item& pick(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace statewalk
