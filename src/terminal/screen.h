#pragma once

#include "terminal/escapes.h"

#include <array>
#include <bitset>
#include <compare>

namespace statewalk::vt {

/// The style in which a character is drawn.
struct Attributes {
    bool bold = false;
    bool underline = false;
    bool reverse = false;

    friend bool operator==(const Attributes&, const Attributes&) = default;
};

/// One character on the screen, with its style.
struct Cell {
    char32_t character = ' ';
    Attributes attributes;

    friend bool operator==(const Cell&, const Cell&) = default;
};

/// A position on the screen, counted from 0. Positions compare in reading order.
struct Place {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Place&, const Place&) = default;
};

/// The VT100's screen of 80x24 cells, and its cursor. No argument can take the cursor off the
/// screen.
class Screen {
public:
    using Row = std::array<Cell, screenColumns>;
    using Cells = std::array<Row, screenRows>;

    Screen();

    [[nodiscard]] const Cells& cells() const { return cells_; }
    [[nodiscard]] const Cell& at(Place place) const { return cells_[place.row][place.column]; }
    [[nodiscard]] Place cursor() const { return cursor_; }
    [[nodiscard]] bool cursorVisible() const { return cursorVisible_; }
    /// The style that print() gives to the next character.
    [[nodiscard]] Attributes pen() const { return pen_; }
    /// The text from `first` to `last` inclusive, as UTF-8 lines without trailing spaces.
    [[nodiscard]] std::string text(Place first = {}, Place last = lastPlace) const;

    /// Writes a character at the cursor, and advances the cursor.
    void print(char32_t character);
    /// Blanks the cells from `first` to `last` inclusive.
    void erase(Place first, Place last);

    void moveTo(Place place);
    /// Moves the cursor, but not past the margins of the scrolling region.
    void moveBy(int rows, int columns);
    /// Moves the cursor down a row, or scrolls if it is at the bottom margin.
    void lineFeed();
    /// Moves the cursor up a row, or scrolls if it is at the top margin.
    void reverseLineFeed();
    void tab();
    void saveCursor();
    void restoreCursor();

    void setPen(Attributes pen) { pen_ = pen; }
    void setCursorVisible(bool visible) { cursorVisible_ = visible; }
    void setWrapping(bool wrapping) { wrapping_ = wrapping; }
    /// Limits scrolling to the rows from `top` to `bottom` inclusive.
    void setScrollingRegion(int top, int bottom);
    /// Sets or clears the tab stop in the cursor's column.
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
    bool wrapPending_ = false; ///< the line is full, and will wrap when one more character comes
};

} // namespace statewalk::vt
