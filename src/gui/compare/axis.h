#pragma once

#include <vector>

namespace statewalk::gui {

/// A chart's scale of values.
class Axis {
public:
    /// A bar's length must match its value, but a line may use a logarithmic scale where small
    /// values would otherwise be too small to see.
    enum class Use { Bars, Lines };

    explicit Axis(const std::vector<double>& values, Use use = Use::Lines);

    [[nodiscard]] bool logarithmic() const { return logarithmic_; }
    /// The round values to mark, in order. The first and the last are the ends of the axis.
    [[nodiscard]] const std::vector<double>& ticks() const { return ticks_; }
    /// A value's position along the axis, from 0 to 1.
    [[nodiscard]] double place(double value) const;

private:
    bool logarithmic_ = false;
    std::vector<double> ticks_;
};

} // namespace statewalk::gui
