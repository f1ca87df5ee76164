#pragma once

#include "text/numbers.h"

#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace statewalk {

/// One position of a puzzle, packed into 128 bits. Only the puzzle knows what they mean.
struct State {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    /// Reads the state as an array of numbers, each `Width` bits wide.
    template <int Width>
    [[nodiscard]] int field(int index) const {
        return static_cast<int>(bits() >> (index * Width)) & ((1 << Width) - 1);
    }

    template <int Width>
    [[nodiscard]] State withField(int index, int value) const {
        const auto change = static_cast<Bits>(field<Width>(index) ^ value) << (index * Width);
        return {low ^ static_cast<std::uint64_t>(change),
                high ^ static_cast<std::uint64_t>(change >> 64)};
    }

    /// The index of the first field that is 0. Subtracting 1 from every field at once sets the top
    /// bit of that one, and of none before it that had it clear.
    template <int Width>
    [[nodiscard]] int firstZeroField() const {
        constexpr Bits ones = ((Bits{1} << 127 / Width * Width) - 1) / ((1 << Width) - 1);
        const Bits tops = (bits() - ones) & ~bits() & ones << (Width - 1);
        const auto lower = static_cast<std::uint64_t>(tops);
        return (lower != 0 ? std::countr_zero(lower)
                           : 64 + std::countr_zero(static_cast<std::uint64_t>(tops >> 64))) /
               Width;
    }

    [[nodiscard]] std::uint64_t hash() const {
        const Bits product = static_cast<Bits>(low ^ (high * 0xc2b2ae3d27d4eb4f)) * goldenRatio;
        return (static_cast<std::uint64_t>(product >> 64) ^ static_cast<std::uint64_t>(product)) *
               goldenRatio;
    }

    friend auto operator<=>(const State&, const State&) = default;

private:
    __extension__ using Bits = unsigned __int128;
    static constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;

    [[nodiscard]] Bits bits() const { return static_cast<Bits>(high) << 64 | low; }
};

/// A move, numbered as its puzzle pleases.
using Move = std::int32_t;

/// A move, where it leads and what it costs.
struct Step {
    Move move = 0;
    State state;
    double cost = 1;

    friend bool operator==(const Step&, const Step&) = default;
};

} // namespace statewalk

template <>
struct std::hash<statewalk::State> {
    std::size_t operator()(const statewalk::State& state) const { return state.hash(); }
};
