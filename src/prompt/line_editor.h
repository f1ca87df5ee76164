#pragma once

#include "prompt/keys.h"

namespace statewalk::prompt {

/// The line being typed, and the lines typed before. A long line slides sideways, so that
/// editing never has to reach across rows.
class LineEditor {
public:
    /// Returns the bytes that show the change on a row which begins with `prompt`.
    std::string edit(Key key, std::string_view prompt);
    /// The bytes that show the whole line, and leave the cursor after it.
    [[nodiscard]] std::string showWhole(std::string_view prompt) const;

    [[nodiscard]] bool empty() const { return line_.empty(); }
    /// Hands over the line, remembers it, and starts a new one.
    std::string take();
    void clear();

private:
    void apply(Key key);
    void recall(std::size_t index);
    [[nodiscard]] std::string showPart(std::string_view prompt) const;

    std::u32string line_;
    std::size_t cursor_ = 0;
    std::vector<std::u32string> history_;
    std::size_t recalled_ = 0; ///< the history's size while on the new line
    std::u32string draft_;     ///< the new line, while an old one is shown
};

} // namespace statewalk::prompt
