#include "prompt/line_editor.h"

#include "prompt/query.h"
#include "terminal/characters.h"
#include "terminal/escapes.h"

#include <algorithm>

namespace statewalk::prompt {
namespace {

/// One more than a query may have, so that a line cut short is refused and not obeyed.
constexpr std::size_t longestLine = longestQuery + 1;
constexpr std::size_t longestHistory = 100;

int roomAfter(std::string_view prompt) {
    return vt::screenColumns - 1 - static_cast<int>(prompt.size());
}

/// A tab is kept for the board's reader, but takes one cell like any other character.
std::string shown(std::u32string characters) {
    std::ranges::replace(characters, '\t', ' ');
    return vt::toUtf8(characters);
}

} // namespace

std::string LineEditor::edit(Key key, std::string_view prompt) {
    const bool appends = key.kind == Key::Kind::Character && cursor_ == line_.size();
    if (appends && line_.size() >= longestLine) return "";
    apply(key);
    return appends && vt::cellsFor(line_) <= roomAfter(prompt) ? shown({key.character})
                                                               : showPart(prompt);
}

void LineEditor::apply(Key key) {
    using enum Key::Kind;
    switch (key.kind) {
    case Character:
        if (line_.size() < longestLine) line_.insert(cursor_++, 1, key.character);
        break;
    case Backspace:
        if (cursor_ > 0) line_.erase(--cursor_, 1);
        break;
    case Delete:
    case EndOfInput: line_.erase(cursor_, 1); break;
    case Left: cursor_ -= cursor_ > 0; break;
    case Right: cursor_ += cursor_ < line_.size(); break;
    case Home: cursor_ = 0; break;
    case End: cursor_ = line_.size(); break;
    case Up:
        if (recalled_ > 0) recall(recalled_ - 1);
        break;
    case Down:
        if (recalled_ < history_.size()) recall(recalled_ + 1);
        break;
    case Escape: clear(); break;
    case Enter:
    case Interrupt: break;
    }
}

void LineEditor::recall(std::size_t index) {
    if (recalled_ == history_.size()) draft_ = line_;
    recalled_ = index;
    line_ = index == history_.size() ? draft_ : history_[index];
    cursor_ = line_.size();
}

std::string LineEditor::showPart(std::string_view prompt) const {
    int room = roomAfter(prompt);
    std::size_t first = cursor_;
    for (; first > 0 && vt::cellsFor(line_[first - 1]) <= room; --first)
        room -= vt::cellsFor(line_[first - 1]);
    std::size_t end = cursor_;
    for (; end < line_.size() && vt::cellsFor(line_[end]) <= room; ++end)
        room -= vt::cellsFor(line_[end]);
    return '\r' + std::string(prompt) + shown(line_.substr(first, end - first)) +
           vt::eraseRestOfLine + vt::moveLeft(vt::cellsFor(line_.substr(cursor_, end - cursor_)));
}

std::string LineEditor::showWhole(std::string_view prompt) const {
    if (cursor_ == line_.size() && vt::cellsFor(line_) <= roomAfter(prompt)) return "";
    return '\r' + std::string(prompt) + shown(line_);
}

std::string LineEditor::take() {
    if (!line_.empty() && (history_.empty() || history_.back() != line_)) history_.push_back(line_);
    if (history_.size() > longestHistory) history_.erase(history_.begin());
    std::string line = vt::toUtf8(line_);
    clear();
    return line;
}

void LineEditor::clear() {
    line_.clear();
    cursor_ = 0;
    recalled_ = history_.size();
}

} // namespace statewalk::prompt
