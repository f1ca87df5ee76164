#pragma once

#include "terminal/characters.h"
#include "terminal/escapes.h"

#include <array>
#include <bitset>
#include <compare>
#include <optional>

namespace statewalk::vt {

/// The style in which a character is drawn.
struct Attributes {
    bool bold = false;
    bool underline = false;
    bool reverse = false;
    bool blink = false;

    friend bool operator==(const Attributes&, const Attributes&) = default;
};

/// One character on the screen, with its style.
struct Cell {
    char32_t character = ' ';
    Attributes attributes;
    std::array<char32_t, 2> marks{}; ///< accents that combine with the character, or zeros

    /// Stands for `character` in the second cell of a wide character.
    static constexpr char32_t rightHalf = 0;

    /// The character and its marks. Empty for a right half.
    [[nodiscard]] std::u32string text() const;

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
    /// Whether the whole screen is shown in reverse video.
    [[nodiscard]] bool reversed() const { return reversed_; }
    /// The style that print() gives to the next character.
    [[nodiscard]] Attributes pen() const { return pen_; }
    /// The text from `first` to `last` inclusive, as UTF-8 lines without trailing spaces.
    [[nodiscard]] std::string text(Place first = {}, Place last = lastPlace) const;

    /// Writes a character at the cursor, in the character set in use, and advances the cursor.
    void print(char32_t character);
    /// Blanks the cells from `first` to `last` inclusive.
    void erase(Place first, Place last);
    /// Fills the screen with one narrow character, and leaves the cursor where it is.
    void fill(char32_t character);

    /// Moves the cursor. In origin mode it stays in the scrolling region.
    void moveTo(Place place);
    /// The place from which a program counts rows and columns.
    [[nodiscard]] Place origin() const { return {originMode_ ? top_ : 0, 0}; }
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
    void setReversed(bool reversed) { reversed_ = reversed; }
    /// In origin mode, rows are counted from the top of the scrolling region.
    void setOriginMode(bool on);
    /// Puts a character set into slot 0 or 1, which the VT100's manual calls G0 and G1.
    void setCharacterSet(int slot, CharacterSet set) { sets_.inSlot.at(slot) = set; }
    void useCharacterSet(int slot) { sets_.inUse = slot == 0 ? 0 : 1; }
    /// Limits scrolling to the rows from `top` to `bottom` inclusive.
    void setScrollingRegion(int top, int bottom);
    /// Sets or clears the tab stop in the cursor's column.
    void setTabStop(bool stop) { tabStops_[cursor_.column] = stop; }
    void clearTabStops() { tabStops_.reset(); }

    static constexpr Place lastPlace{screenRows - 1, screenColumns - 1};

private:
    struct CharacterSets {
        std::array<CharacterSet, 2> inSlot{};
        int inUse = 0;
    };

    void addMark(char32_t mark);
    /// Blanks the wide character, if any, that has one half on each side of a cell's left edge.
    void splitAt(int row, int column);
    void copyRow(int from, int to);

    Cells cells_{};
    /// Each row is blank from this column on, so a flood of short lines is cheap to scroll.
    std::array<int, screenRows> rowEnds_{};
    Place cursor_;
    Attributes pen_;
    CharacterSets sets_;
    Place savedCursor_;
    Attributes savedPen_;
    CharacterSets savedSets_;
    std::optional<Place> justPrinted_; ///< the cell that a combining mark would join
    std::bitset<screenColumns> tabStops_;
    int top_ = 0;
    int bottom_ = lastPlace.row;
    bool cursorVisible_ = true;
    bool reversed_ = false;
    bool originMode_ = false;
    bool wrapping_ = true;
    bool wrapPending_ = false; ///< the line is full, and will wrap when one more character comes
};

} // namespace statewalk::vt
