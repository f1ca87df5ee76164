#pragma once

#include "text/utf8.h"

#include <optional>
#include <vector>

namespace statewalk::prompt {

/// One key press: a character, or an editing or control key.
struct Key {
    enum class Kind {
        Character,
        Enter,
        Backspace,
        Delete,
        Left,
        Right,
        Up,
        Down,
        Home,
        End,
        Escape,
        Interrupt,  ///< Ctrl+C
        EndOfInput, ///< Ctrl+D
    };

    Kind kind = Kind::Character;
    char32_t character = 0; ///< never a control character, except for Tab
};

/// Turns the bytes from a terminal's keyboard into keys, and drops those that it does not know.
class KeyReader {
public:
    /// ESC is the Escape key when it comes alone, and otherwise begins another key's sequence.
    std::vector<Key> read(std::string_view bytes);

private:
    std::optional<Key> take(char32_t character);
    std::optional<Key> continueSequence(char32_t character);

    vt::Utf8Decoder decoder_;
    std::u32string sequence_;
    char32_t previous_ = 0;
};

} // namespace statewalk::prompt
