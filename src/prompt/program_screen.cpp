#include "prompt/program_screen.h"

#include "terminal/escapes.h"

#include <ranges>
#include <utility>

namespace statewalk::prompt {
namespace {

constexpr char escapeCharacter = '\033';
constexpr std::size_t longestDrawingSequence = 64;

/// Plain ASCII text, the usual modes, and the whole screen to scroll. The cursor keeps its place.
constexpr auto usualModes = "\033[0m\033(B\033)B\017\033[20l\033[?5l\033[?7h\033[?25h"
                            "\0337\033[?6l\033[r\0338";

bool isOneOf(char32_t character, std::string_view characters) {
    return character < 0x80 && characters.find(static_cast<char>(character)) != std::string::npos;
}

std::string usualTabStops() {
    std::string bytes = "\0337\033[3g\r";
    for (int column = 8; column < vt::screenColumns; column += 8)
        bytes += "\033[8C\033H";
    return bytes + "\0338";
}

} // namespace

std::string ProgramScreen::filter(std::string_view bytes) {
    std::string shown;
    for (const char32_t character : decoder_.decode(bytes))
        shown += take(character);
    return shown;
}

std::string ProgramScreen::take(char32_t character) {
    if (isOneOf(character, "\033\030\032")) { // ESC, CAN and SUB all end what came before
        inString_ = false;
        sequence_.assign(character == escapeCharacter ? 1 : 0, escapeCharacter);
        return "";
    }
    if (inString_) {
        inString_ = character != '\a';
        return "";
    }
    if (vt::isControl(character) && !isOneOf(character, "\b\t\n\v\f\r\016\017")) return "";
    if (vt::isControl(character) || sequence_.empty()) {
        if (isOneOf(character, "\016\017"))
            modesChanged_ = true;
        else
            inMidLine_ = character != '\n';
        return vt::toUtf8({&character, 1});
    }

    const bool hasParameters = sequence_.starts_with("\033[");
    const char letter = character < 0x7f ? static_cast<char>(character) : '~';
    if (letter < (hasParameters ? '@' : '0') || (sequence_.size() == 1 && letter == '[')) {
        if (sequence_.size() < longestDrawingSequence) sequence_ += letter;
        return "";
    }
    const std::string begun = std::exchange(sequence_, "");
    if (begun.size() == longestDrawingSequence) return "";
    return hasParameters ? controlSequence(begun.substr(2), letter)
                         : escape(begun.substr(1) + letter);
}

std::string ProgramScreen::escape(const std::string& sequence) {
    const bool alone = sequence.size() == 1;
    const bool choosesSet =
        sequence.size() == 2 && isOneOf(sequence[0], "()") && isOneOf(sequence[1], "AB0");
    inString_ = alone && isOneOf(sequence[0], "]PX^_");
    if (sequence == "c") // a real terminal's own reset would also wipe the lines that scrolled away
        return usualModes + (std::exchange(tabsChanged_, false) ? usualTabStops() : "") +
               vt::clearScreen + "\033[H";
    if (!choosesSet && sequence != "#8" && !(alone && isOneOf(sequence[0], "78DEHM"))) return "";
    modesChanged_ = modesChanged_ || choosesSet || sequence == "8";
    tabsChanged_ = tabsChanged_ || sequence == "H";
    return escapeCharacter + sequence;
}

std::string ProgramScreen::controlSequence(const std::string& parameters, char letter) {
    if (isOneOf(letter, "hl")) return modes(parameters, letter);
    if (!isOneOf(letter, "ABCDHfJKgmr") ||
        parameters.find_first_not_of("0123456789;") != std::string::npos)
        return "";
    // Later terminals wipe the lines that scrolled away on "3J".
    if (letter == 'J' && parameters.find_first_not_of("012") != std::string::npos) return "";
    if (letter == 'm') penChanged_ = parameters.find_first_not_of("0;") != std::string::npos;
    placedCursor_ = placedCursor_ || isOneOf(letter, "Hf");
    modesChanged_ = modesChanged_ || letter == 'r';
    tabsChanged_ = tabsChanged_ || letter == 'g';
    return "\033[" + parameters + letter;
}

std::string ProgramScreen::modes(std::string parameters, char letter) {
    const std::string mark = parameters.starts_with('?') ? "?" : "";
    parameters.erase(0, mark.size());
    std::string bytes;
    for (const auto number : std::views::split(parameters, ';')) {
        const std::string mode = mark + std::string(number.begin(), number.end());
        if (mode == "20" || mode == "?5" || mode == "?6" || mode == "?7" || mode == "?25")
            bytes.append("\033[").append(mode) += letter;
    }
    modesChanged_ = modesChanged_ || !bytes.empty();
    return bytes;
}

std::string ProgramScreen::handBack() {
    std::string bytes = modesChanged_ ? usualModes : penChanged_ ? vt::plain : "";
    if (tabsChanged_) bytes += usualTabStops();
    if (inMidLine_) bytes += '\n';
    *this = {};
    return bytes;
}

} // namespace statewalk::prompt
