#pragma once

#include <string>
#include <string_view>

/// An emulator of the VT100 terminal, and the escape sequences that control one.
namespace statewalk::vt {

constexpr int screenRows = 24;
constexpr int screenColumns = 80;

/// Erases the whole screen, and leaves the cursor where it is.
constexpr const char* clearScreen = "\x1b[2J";
constexpr const char* eraseRestOfLine = "\x1b[K";
/// Turns off bold, underline and reverse video.
constexpr const char* plain = "\x1b[0m";
constexpr const char* reverseVideo = "\x1b[7m";
constexpr const char* underline = "\x1b[4m";

/// The sequence that moves the cursor to a row and a column, both counted from 1.
std::string moveTo(int row, int column);

/// The sequence that moves the cursor to the left.
std::string moveLeft(int columns);

/// Makes a user's text safe to print, by replacing each control character with '?'.
std::string harmless(std::string_view text);

/// Puts a carriage return before each line feed, as the operating system does with a program's
/// output on its way to a terminal.
std::string withCarriageReturns(std::string_view bytes);

} // namespace statewalk::vt
