#pragma once

#include <string>
#include <vector>

namespace statewalk {

/// Whether one cost is really lower than another. Sums of irrational costs, such as diagonal steps,
/// can differ in their last bits when they should be equal.
constexpr bool cheaper(double cost, double than) {
    return cost < than * (1 - 1e-12);
}

constexpr int usualDecimals = 5;

/// "418", "1.0625" or "5.41421": writeFigure() with the usual decimals.
std::string writeNumber(double number);

/// "181,440", for counts that people read.
std::string writeCount(double count);

/// A cost or an estimate. A number of a few digits, such as people type, is written in full.
/// Any other is rounded to that many decimals, or to more where it would read as 0.
std::string writeFigure(double number, int decimals);

/// Always rounded, and without zeros at the end.
std::string writeRounded(double number, int decimals);

/// With every digit that is more than a rounding error.
std::string writeInFull(double number);

/// The decimals that numbers need when they are seen together, so that no two that differ look
/// equal, and none looks like 0. Sums that differ only by a rounding error count as equal.
int decimalsToTellApart(std::vector<double> numbers, int atLeast = usualDecimals);

} // namespace statewalk
