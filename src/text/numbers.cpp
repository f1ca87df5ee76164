#include "text/numbers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace statewalk {
namespace {

constexpr int mostDecimals = 330; // the smallest double has fewer zeros than this
constexpr int digitsTyped = 9;
constexpr int digitsTrusted = 13; // any further digit of a sum may be a rounding error

/// The decimals that give a number so many digits, counted from its first that is not 0.
int decimalsFor(double number, int digits) {
    if (number == 0 || !std::isfinite(number)) return 0;
    const int first = static_cast<int>(std::floor(std::log10(std::abs(number))));
    return std::max(0, digits - 1 - first);
}

bool hasFewDigits(double number) {
    const double shifted = std::abs(number) * std::pow(10, decimalsFor(number, digitsTyped));
    return std::abs(shifted - std::round(shifted)) <= shifted * 1e-14;
}

} // namespace

std::string writeRounded(double number, int decimals) {
    std::array<char, 320 + mostDecimals> digits{}; // room for the largest double, written in full
    const auto written =
        std::to_chars(digits.data(), digits.data() + digits.size(), number,
                      std::chars_format::fixed, std::clamp(decimals, 1, mostDecimals));
    std::string text(digits.data(), written.ptr);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string writeInFull(double number) {
    return writeRounded(number, decimalsFor(number, digitsTrusted));
}

std::string writeFigure(double number, int decimals) {
    if (number == std::floor(number) || hasFewDigits(number)) return writeInFull(number);
    return writeRounded(number, std::clamp(decimals, decimalsFor(number, 1),
                                           decimalsFor(number, digitsTrusted + 2)));
}

std::string writeNumber(double number) {
    return writeFigure(number, usualDecimals);
}

std::string writeCount(double count) {
    std::string text = writeNumber(count);
    if (text.find_first_not_of("0123456789") != std::string::npos) return text;
    for (int gap = static_cast<int>(text.size()) - 3; gap > 0; gap -= 3)
        text.insert(gap, ",");
    return text;
}

int decimalsToTellApart(std::vector<double> numbers, int atLeast) {
    if (std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); }))
        return atLeast;
    numbers.push_back(0);
    std::ranges::sort(numbers);
    double smallestGap = 1;
    for (std::size_t i = 1; i < numbers.size(); ++i)
        if (cheaper(numbers[i - 1], numbers[i]))
            smallestGap = std::min(smallestGap, numbers[i] - numbers[i - 1]);
    return std::max(atLeast, decimalsFor(smallestGap, 1));
}

} // namespace statewalk
