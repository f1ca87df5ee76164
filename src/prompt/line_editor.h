#pragma once

#include "prompt/keys.h"

namespace statewalk::prompt {

/// Edits the line being typed, and remembers earlier lines. A long line scrolls sideways, so that
/// editing always stays on one row.
class LineEditor {
public:
    /// Applies a key to the line. Returns the bytes that show the change, on a row that begins with
    /// `prompt`.
    std::string edit(Key key, std::string_view prompt);
    /// Returns the bytes that show the whole line and leave the cursor after it.
    [[nodiscard]] std::string showWhole(std::string_view prompt) const;

    [[nodiscard]] bool empty() const { return line_.empty(); }
    /// Returns the line, adds it to the history, and starts a new one.
    std::string take();
    void clear();

private:
    void apply(Key key);
    void recall(std::size_t index);
    [[nodiscard]] std::string showPart(std::string_view prompt) const;

    std::u32string line_;
    std::size_t cursor_ = 0;
    std::vector<std::u32string> history_;
    /// The index of the history line on show. It equals the history's size while the new line is
    /// shown.
    std::size_t recalled_ = 0;
    std::u32string draft_; ///< keeps the new line while a line from the history is shown
};

} // namespace statewalk::prompt
