#include "terminal/terminal.h"

#include <algorithm>

namespace statewalk::vt {
namespace {

constexpr char32_t escape = 0x1b;
constexpr char32_t shiftOut = 0x0e;
constexpr char32_t shiftIn = 0x0f;
constexpr char32_t cancel = 0x18;
constexpr char32_t substitute = 0x1a;
constexpr int largestParameter = 9999;

constexpr bool isIntermediate(char32_t character) {
    return character >= ' ' && character <= '/';
}

} // namespace

void Terminal::Sequence::add(char32_t character) {
    if (character >= '0' && character <= '9') {
        const int digit = static_cast<int>(character - '0');
        parameters[last] = std::min(parameters[last] * 10 + digit, largestParameter);
    } else if (character == ';' && last + 1 < std::ssize(parameters)) {
        ++last;
    } else if (character == '?' && last == 0 && parameters[0] == 0) {
        isPrivate = true;
    } else {
        unknown = true;
    }
}

void Terminal::feed(std::string_view bytes) {
    constexpr std::size_t piece = 4096; // so that a flood is never decoded all at once
    for (std::size_t start = 0; start < bytes.size(); start += piece)
        for (const char32_t character : decoder_.decode(bytes.substr(start, piece)))
            parse(character);
}

void Terminal::parse(char32_t character) {
    if (isControl(character)) {
        executeControl(character);
        return;
    }
    switch (state_) {
    case ParserState::Text: screen_.print(character); break;
    case ParserState::Escape: executeEscape(character); break;
    case ParserState::EscapeIntermediate: executeIntermediate(character); break;
    case ParserState::Sequence:
        if (character < '@')
            sequence_.add(character);
        else
            executeSequence(character);
        break;
    case ParserState::String: break;
    }
}

// A control acts even in the middle of a sequence, which then goes on.
void Terminal::executeControl(char32_t control) {
    if (control == escape) state_ = ParserState::Escape;
    if (control == cancel || control == substitute) state_ = ParserState::Text;
    if (state_ == ParserState::String) {
        if (control == '\a') state_ = ParserState::Text;
        return;
    }
    switch (control) {
    case '\b': screen_.moveBy(0, -1); break;
    case '\t': screen_.tab(); break;
    case '\n':
    case '\v':
    case '\f':
        if (newLineMode_) screen_.moveBy(0, -screenColumns);
        screen_.lineFeed();
        break;
    case shiftOut: screen_.useCharacterSet(1); break;
    case shiftIn: screen_.useCharacterSet(0); break;
    case '\r': screen_.moveBy(0, -screenColumns); break;
    default: break;
    }
}

void Terminal::executeEscape(char32_t letter) {
    state_ = isIntermediate(letter) ? ParserState::EscapeIntermediate : ParserState::Text;
    intermediate_ = letter;
    switch (letter) {
    case '[':
        state_ = ParserState::Sequence;
        sequence_ = {};
        break;
    case ']': // window titles and other strings, meant for later terminals
    case 'P':
    case 'X':
    case '^':
    case '_': state_ = ParserState::String; break;
    case '7': screen_.saveCursor(); break;
    case '8': screen_.restoreCursor(); break;
    case 'D': screen_.lineFeed(); break;
    case 'E':
        screen_.moveBy(0, -screenColumns);
        screen_.lineFeed();
        break;
    case 'H': screen_.setTabStop(true); break;
    case 'M': screen_.reverseLineFeed(); break;
    case 'c': reset(); break;
    default: break;
    }
}

void Terminal::executeIntermediate(char32_t letter) {
    if (isIntermediate(letter)) {
        intermediate_ = 0;
        return;
    }
    state_ = ParserState::Text;
    if (intermediate_ == '#' && letter == '8') screen_.fill('E'); // the alignment test
    if (intermediate_ != '(' && intermediate_ != ')') return;
    const int slot = intermediate_ == '(' ? 0 : 1;
    switch (letter) {
    case 'A': screen_.setCharacterSet(slot, CharacterSet::British); break;
    case 'B': screen_.setCharacterSet(slot, CharacterSet::Ascii); break;
    case '0': screen_.setCharacterSet(slot, CharacterSet::LineDrawing); break;
    default: break;
    }
}

void Terminal::executeSequence(char32_t letter) {
    state_ = ParserState::Text;
    if (sequence_.unknown) return;
    if (letter == 'h' || letter == 'l') return setModes(letter == 'h');
    if (sequence_.isPrivate) return;
    const int count = sequence_.orDefault(0, 1);
    const int row = screen_.cursor().row;
    switch (letter) {
    case 'A': screen_.moveBy(-count, 0); break;
    case 'B': screen_.moveBy(count, 0); break;
    case 'C': screen_.moveBy(0, count); break;
    case 'D': screen_.moveBy(0, -count); break;
    case 'H':
    case 'f':
        screen_.moveTo({screen_.origin().row + count - 1, sequence_.orDefault(1, 1) - 1});
        break;
    case 'J': eraseWithin({}, Screen::lastPlace); break;
    case 'K': eraseWithin({row, 0}, {row, screenColumns - 1}); break;
    case 'g':
        if (sequence_.parameters[0] == 0) screen_.setTabStop(false);
        if (sequence_.parameters[0] == 3) screen_.clearTabStops();
        break;
    case 'm': setAttributes(); break;
    case 'r': screen_.setScrollingRegion(count - 1, sequence_.orDefault(1, screenRows) - 1); break;
    default: break;
    }
}

void Terminal::reset() {
    static const Screen fresh; // copying one is quicker than making one, which matters in a flood
    screen_ = fresh;
    newLineMode_ = false;
}

void Terminal::eraseWithin(Place first, Place last) {
    switch (sequence_.parameters[0]) {
    case 0: screen_.erase(screen_.cursor(), last); break;
    case 1: screen_.erase(first, screen_.cursor()); break;
    case 2: screen_.erase(first, last); break;
    default: break;
    }
}

void Terminal::setModes(bool on) {
    for (int i = 0; i <= sequence_.last; ++i) {
        const int mode = sequence_.parameters[i];
        if (!sequence_.isPrivate) {
            if (mode == 20) newLineMode_ = on;
            continue;
        }
        switch (mode) {
        case 5: screen_.setReversed(on); break;
        case 6: screen_.setOriginMode(on); break;
        case 7: screen_.setWrapping(on); break;
        case 25: screen_.setCursorVisible(on); break;
        default: break;
        }
    }
}

void Terminal::setAttributes() {
    Attributes pen = screen_.pen();
    for (int i = 0; i <= sequence_.last; ++i) {
        switch (sequence_.parameters[i]) {
        case 0: pen = {}; break;
        case 1: pen.bold = true; break;
        case 4: pen.underline = true; break;
        case 5: pen.blink = true; break;
        case 7: pen.reverse = true; break;
        case 22: pen.bold = false; break;
        case 24: pen.underline = false; break;
        case 25: pen.blink = false; break;
        case 27: pen.reverse = false; break;
        case 38: // a colour follows, whose numbers are not attributes: "5;n" or "2;r;g;b"
        case 48: i += i < sequence_.last && sequence_.parameters[i + 1] == 5 ? 2 : 4; break;
        default: break;
        }
    }
    screen_.setPen(pen);
}

} // namespace statewalk::vt
