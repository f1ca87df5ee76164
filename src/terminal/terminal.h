#pragma once

#include "terminal/screen.h"
#include "text/utf8.h"

namespace statewalk::vt {

/// A screen, and the parser that is the only way to change it. Whatever the bytes, it keeps
/// the same size, and does a bounded amount of work for each.
class Terminal {
public:
    /// The stream may be cut anywhere. As on the real thing, LF does not return the carriage.
    void feed(std::string_view bytes);

    [[nodiscard]] const Screen& screen() const { return screen_; }

private:
    enum class Reading { Text, Escape, EscapeTail, Sequence, String };

    /// What stands between "ESC [" and the final letter.
    struct Sequence {
        std::array<int, 16> parameters{};
        int last = 0;           ///< the parameter being read
        bool isPrivate = false; ///< it began with '?'
        bool unknown = false;

        void add(char32_t character);
        [[nodiscard]] int orDefault(int index, int fallback) const {
            return parameters[index] == 0 ? fallback : parameters[index];
        }
    };

    void take(char32_t character);
    void obeyControl(char32_t control);
    void obeyEscape(char32_t letter);
    void obeySequence(char32_t letter);
    void eraseWithin(Place first, Place last);
    void setModes(bool on);
    void setAttributes();

    Screen screen_;
    Utf8Decoder decoder_;
    Reading reading_ = Reading::Text;
    Sequence sequence_;
};

} // namespace statewalk::vt
