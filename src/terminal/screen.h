#pragma once

#include "terminal/escapes.h"

#include <array>
#include <bitset>
#include <compare>

namespace statewalk::vt {

struct Attributes {
    bool bold = false;
    bool underline = false;
    bool reverse = false;

    friend bool operator==(const Attributes&, const Attributes&) = default;
};

struct Cell {
    char32_t character = ' ';
    Attributes attributes;

    friend bool operator==(const Cell&, const Cell&) = default;
};

/// Counted from 0, and ordered as one reads.
struct Place {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Place&, const Place&) = default;
};

/// The VT100's 80x24 cells and its cursor. No argument can take the cursor off the screen.
class Screen {
public:
    using Row = std::array<Cell, screenColumns>;
    using Cells = std::array<Row, screenRows>;

    Screen();

    [[nodiscard]] const Cells& cells() const { return cells_; }
    [[nodiscard]] const Cell& at(Place place) const { return cells_[place.row][place.column]; }
    [[nodiscard]] Place cursor() const { return cursor_; }
    [[nodiscard]] bool cursorVisible() const { return cursorVisible_; }
    [[nodiscard]] Attributes pen() const { return pen_; }
    /// From `first` to `last` inclusive, as UTF-8 lines without trailing spaces.
    [[nodiscard]] std::string text(Place first = {}, Place last = lastPlace) const;

    void print(char32_t character);
    /// From `first` to `last` inclusive.
    void erase(Place first, Place last);

    void moveTo(Place place);
    /// Stops at the scrolling region's margins.
    void moveBy(int rows, int columns);
    /// These two scroll at the margins.
    void lineFeed();
    void reverseLineFeed();
    void tab();
    void saveCursor();
    void restoreCursor();

    void setPen(Attributes pen) { pen_ = pen; }
    void setCursorVisible(bool visible) { cursorVisible_ = visible; }
    void setWrapping(bool wrapping) { wrapping_ = wrapping; }
    void setScrollingRegion(int top, int bottom);
    void setTabStop(bool stop) { tabStops_[cursor_.column] = stop; }
    void clearTabStops() { tabStops_.reset(); }

    static constexpr Place lastPlace{screenRows - 1, screenColumns - 1};

private:
    Cells cells_{};
    Place cursor_;
    Attributes pen_;
    Place savedCursor_;
    Attributes savedPen_;
    std::bitset<screenColumns> tabStops_;
    int top_ = 0;
    int bottom_ = lastPlace.row;
    bool cursorVisible_ = true;
    bool wrapping_ = true;
    bool wrapPending_ = false; ///< a full line wraps only when one more character comes
};

} // namespace statewalk::vt
