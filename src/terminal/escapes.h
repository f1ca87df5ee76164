#pragma once

#include <string>
#include <string_view>

/// The VT100: the bytes that command it, and the screen that obeys them.
namespace statewalk::vt {

constexpr int screenRows = 24;
constexpr int screenColumns = 80;

/// Leaves the cursor where it is.
constexpr const char* clearScreen = "\x1b[2J";
constexpr const char* eraseRestOfLine = "\x1b[K";
constexpr const char* plain = "\x1b[0m";
constexpr const char* reverseVideo = "\x1b[7m";

/// Rows and columns count from 1, as they do on the wire.
std::string moveTo(int row, int column);

std::string moveLeft(int columns);

/// Somebody's text, with a '?' for everything that a terminal might take as a command.
std::string harmless(std::string_view text);

/// Puts CR before each LF, as a tty does on the way from a program to its terminal.
std::string withCarriageReturns(std::string_view bytes);

} // namespace statewalk::vt
