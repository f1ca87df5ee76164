#pragma once

#include "terminal/screen.h"
#include "text/utf8.h"

namespace statewalk::vt {

/// A VT100 emulator: a Screen, and the parser of text and escape sequences that changes it.
/// Whatever bytes it is fed, its memory does not grow, and each byte takes a bounded amount of
/// work. It never answers a program, so output cannot turn into typing.
class Terminal {
public:
    /// Processes the next bytes of a program's output, which may be cut anywhere. As on a real
    /// VT100, a line feed does not move the cursor back to the first column, except in new-line
    /// mode.
    void feed(std::string_view bytes);

    [[nodiscard]] const Screen& screen() const { return screen_; }
    /// In new-line mode a line feed also returns the cursor, and Enter sends both CR and LF.
    [[nodiscard]] bool newLineMode() const { return newLineMode_; }

private:
    enum class ParserState { Text, Escape, EscapeIntermediate, Sequence, String };

    /// The parameters of a control sequence: what stands between "ESC [" and the final letter.
    struct Sequence {
        std::array<int, 16> parameters{};
        int last = 0;           ///< the index of the parameter being read
        bool isPrivate = false; ///< the sequence began with '?'
        bool unknown = false;   ///< the sequence is not supported, and will be ignored

        void add(char32_t character);
        [[nodiscard]] int orDefault(int index, int fallback) const {
            return parameters[index] == 0 ? fallback : parameters[index];
        }
    };

    void parse(char32_t character);
    void executeControl(char32_t control);
    void executeEscape(char32_t letter);
    void executeIntermediate(char32_t letter);
    void executeSequence(char32_t letter);
    void reset();
    void eraseWithin(Place first, Place last);
    void setModes(bool on);
    void setAttributes();

    Screen screen_;
    Utf8Decoder decoder_;
    ParserState state_ = ParserState::Text;
    Sequence sequence_;
    char32_t intermediate_ = 0; ///< the "(" of "ESC ( 0", or 0 if there were several
    bool newLineMode_ = false;
};

} // namespace statewalk::vt
