#include "gui/compare/axis.h"

#include <algorithm>
#include <cmath>

namespace statewalk::gui {
namespace {

constexpr double widestLinearRatio = 50;
constexpr double mostLinearSteps = 5;

double powerOfTenBelow(double value) {
    return std::pow(10, std::ceil(std::log10(value)) - 1);
}

double roundStep(double atLeast) {
    const double unit = powerOfTenBelow(atLeast);
    for (const double factor : {2, 5})
        if (factor * unit >= atLeast) return factor * unit;
    return 10 * unit;
}

} // namespace

Axis::Axis(const std::vector<double>& values, Use use) {
    std::vector<double> positive = values;
    std::erase_if(positive, [](double value) { return value <= 0; });
    if (positive.empty()) positive = {1};
    const auto [least, most] = std::ranges::minmax(positive);
    logarithmic_ = use == Use::Lines && most > widestLinearRatio * least;
    ticks_ = {logarithmic_ ? powerOfTenBelow(least) : 0};
    const double step = roundStep(most / mostLinearSteps);
    while (ticks_.back() < most)
        ticks_.push_back(logarithmic_ ? ticks_.back() * 10 : ticks_.back() + step);
}

double Axis::place(double value) const {
    const double low = ticks_.front();
    const double high = ticks_.back();
    if (value <= low) return 0;
    return logarithmic_ ? std::log(value / low) / std::log(high / low) : value / high;
}

} // namespace statewalk::gui
