#pragma once

#include "text/utf8.h"

namespace statewalk::prompt {

/// Stands between a user's program and the terminal, which may be a real one. It lets through only
/// what a VT100 draws with, so a program cannot set a title, reach the clipboard, or make the
/// terminal answer.
class ProgramScreen {
public:
    /// The part of a program's output that may be shown. A sequence is held back until it is whole.
    std::string filter(std::string_view bytes);

    /// Whether the program has placed the cursor, and so draws on the whole screen.
    [[nodiscard]] bool drawsPicture() const { return placedCursor_; }
    /// Says that the cursor has gone to a new line by other means.
    void noteNewLine() { inMidLine_ = false; }

    /// The bytes that undo any mode that the program has left on, and that begin a new line.
    std::string handBack();

private:
    std::string take(char32_t character);
    std::string escape(const std::string& sequence);
    std::string controlSequence(const std::string& parameters, char letter);
    std::string modes(std::string parameters, char letter);

    vt::Utf8Decoder decoder_;
    std::string sequence_;  ///< so far, from its ESC
    bool inString_ = false; ///< within a title or the like, which is dropped
    bool inMidLine_ = false;
    bool placedCursor_ = false;
    bool penChanged_ = false;
    bool modesChanged_ = false;
    bool tabsChanged_ = false;
};

} // namespace statewalk::prompt
