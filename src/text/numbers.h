#pragma once

#include <string>
#include <vector>

namespace statewalk {

/// Whether `cost` is lower than `than` by more than a rounding error. Sums of irrational costs,
/// such as diagonal steps, can differ in their last bits when they should be equal.
constexpr bool cheaper(double cost, double than) {
    return cost < than * (1 - 1e-12);
}

/// How many decimals are shown unless more are needed.
constexpr int usualDecimals = 5;

/// Writes a number with writeFigure() and the usual decimals: "418", "1.0625" or "5.41421".
std::string writeNumber(double number);

/// Writes a count with commas between the thousands: "181,440".
std::string writeCount(double count);

/// Writes a cost or a heuristic value. A number with few digits, such as people type, is written in
/// full. Any other is rounded to `decimals` places, or to more if it would otherwise read as 0.
std::string writeFigure(double number, int decimals);

/// Writes a number rounded to `decimals` places, without trailing zeros.
std::string writeRounded(double number, int decimals);

/// Writes a number with all its digits, except the last few, which may be rounding errors.
std::string writeInFull(double number);

/// How many decimals a set of numbers needs so that different ones look different, and none looks
/// like 0. Numbers that differ only by a rounding error count as equal.
int decimalsToTellApart(std::vector<double> numbers, int atLeast = usualDecimals);

} // namespace statewalk
