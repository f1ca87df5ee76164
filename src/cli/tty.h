#pragma once

#include <chrono>
#include <optional>
#include <string>

// Access to the real terminal in which statewalk-cli runs.
namespace statewalk::cli {

/// Whether standard input and standard output are both a terminal.
bool atTerminal();

/// Asks a Windows console to interpret escape sequences. Other systems always do.
void enableEscapeSequences();

/// The keyboard in raw mode. While this object exists, keys arrive one by one and without echo,
/// Ctrl+C among them. The terminal's settings are restored by the destructor, and also when a
/// signal ends the program.
class RawKeyboard {
public:
    RawKeyboard();
    ~RawKeyboard();
    RawKeyboard(const RawKeyboard&) = delete;
    RawKeyboard& operator=(const RawKeyboard&) = delete;

    /// Waits for keys, and returns their bytes. Returns empty text if `limit` passes first, and
    /// nothing if the terminal has closed.
    std::optional<std::string> read(std::optional<std::chrono::milliseconds> limit = {});
};

} // namespace statewalk::cli
