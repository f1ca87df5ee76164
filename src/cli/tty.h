#pragma once

#include <chrono>
#include <optional>
#include <string>

// The user's own terminal.
namespace statewalk::cli {

/// Whether standard input and standard output are both a terminal.
bool atTerminal();

/// A Windows console obeys them only when asked to.
void enableEscapeSequences();

/// While it lives, keys arrive one by one and without echo, Ctrl+C among them. It puts the
/// terminal back as it was when it dies, and also when a signal ends the program.
class RawKeyboard {
public:
    RawKeyboard();
    ~RawKeyboard();
    RawKeyboard(const RawKeyboard&) = delete;
    RawKeyboard& operator=(const RawKeyboard&) = delete;

    /// Waits for keys: for ever, unless given a limit. Gives nothing once the terminal is gone.
    std::optional<std::string> read(std::optional<std::chrono::milliseconds> limit = {});
};

} // namespace statewalk::cli
