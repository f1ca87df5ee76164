#include "cli/tty.h"

#include <array>

#ifdef _WIN32

#include "text/utf8.h"

#include <windows.h>

namespace statewalk::cli {
namespace {

DWORD savedMode = 0;

bool readMode(DWORD stream, DWORD& mode) {
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

BOOL WINAPI restore(DWORD /*event*/) {
    SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), savedMode);
    return FALSE; // the program still ends
}

} // namespace

bool atTerminal() {
    DWORD mode = 0;
    return readMode(STD_INPUT_HANDLE, mode) && readMode(STD_OUTPUT_HANDLE, mode);
}

void enableEscapeSequences() {
    if (DWORD mode = 0; readMode(STD_OUTPUT_HANDLE, mode))
        SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

RawKeyboard::RawKeyboard() {
    readMode(STD_INPUT_HANDLE, savedMode);
    SetConsoleCtrlHandler(restore, TRUE);
    const DWORD cooked = ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_PROCESSED_INPUT;
    SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE),
                   (savedMode & ~cooked) | ENABLE_VIRTUAL_TERMINAL_INPUT);
}

RawKeyboard::~RawKeyboard() {
    restore(0);
    SetConsoleCtrlHandler(restore, FALSE);
}

std::optional<std::string> RawKeyboard::read(std::optional<std::chrono::milliseconds> limit) {
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (WaitForSingleObject(input, limit ? limit->count() : INFINITE) == WAIT_TIMEOUT) return "";

    // Read as events, since a key's release also wakes us, and ReadFile would then block.
    std::array<INPUT_RECORD, 256> events{};
    DWORD count = 0;
    if (!ReadConsoleInputW(input, events.data(), events.size(), &count)) return {};
    std::u32string characters;
    for (DWORD i = 0; i < count; ++i) {
        const KEY_EVENT_RECORD& key = events[i].Event.KeyEvent;
        if (events[i].EventType == KEY_EVENT && key.bKeyDown) characters += key.uChar.UnicodeChar;
    }
    return vt::toUtf8(characters);
}

} // namespace statewalk::cli

#else

#include <csignal>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace statewalk::cli {
namespace {

constexpr std::array fatalSignals{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGABRT};

termios savedSettings; // not a member, because a signal handler needs it

void restore() {
    tcsetattr(STDIN_FILENO, TCSANOW, &savedSettings);
}

void restoreAndDie(int signal) {
    // It may strike in mid-frame: turn reverse video off, and get the cursor below the picture.
    constexpr std::string_view tidyUp = "\x1b[0m\x1b[24B\n";
    [[maybe_unused]] const auto written = write(STDOUT_FILENO, tidyUp.data(), tidyUp.size());
    restore();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

bool atTerminal() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
}

void enableEscapeSequences() {}

RawKeyboard::RawKeyboard() {
    tcgetattr(STDIN_FILENO, &savedSettings);
    for (const int signal : fatalSignals)
        std::signal(signal, restoreAndDie);

    termios raw = savedSettings;
    raw.c_lflag &= ~(ICANON | ECHO | ISIG | IEXTEN);
    raw.c_iflag &= ~ICRNL;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

RawKeyboard::~RawKeyboard() {
    restore();
    for (const int signal : fatalSignals)
        std::signal(signal, SIG_DFL);
}

std::optional<std::string> RawKeyboard::read(std::optional<std::chrono::milliseconds> limit) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, limit ? static_cast<int>(limit->count()) : -1) <= 0) return "";
    std::array<char, 4096> bytes{};
    const auto count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count <= 0) return {};
    return std::string(bytes.data(), count);
}

} // namespace statewalk::cli

#endif
