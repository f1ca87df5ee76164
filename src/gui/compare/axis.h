#pragma once

#include <vector>

namespace statewalk::gui {

/// A chart's scale of values. It is logarithmic where the small ones would otherwise vanish.
class Axis {
public:
    explicit Axis(const std::vector<double>& values);

    [[nodiscard]] bool logarithmic() const { return logarithmic_; }
    /// Round values to mark, in order. The first and the last are the ends.
    [[nodiscard]] const std::vector<double>& ticks() const { return ticks_; }
    /// From 0 to 1.
    [[nodiscard]] double place(double value) const;

private:
    bool logarithmic_ = false;
    std::vector<double> ticks_;
};

} // namespace statewalk::gui
