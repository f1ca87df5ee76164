#include "terminal/screen.h"

#include "text/utf8.h"

#include <algorithm>

namespace statewalk::vt {

Screen::Screen() {
    for (int column = 0; column < screenColumns; column += 8)
        tabStops_.set(column);
}

std::string Screen::text(Place first, Place last) const {
    std::u32string characters;
    for (int row = first.row; row <= last.row; ++row) {
        const int end = row == last.row ? last.column : lastPlace.column;
        for (int column = row == first.row ? first.column : 0; column <= end; ++column)
            characters += cells_[row][column].character;
        characters.erase(characters.find_last_not_of(' ') + 1);
        if (row != last.row) characters += '\n';
    }
    return toUtf8(characters);
}

void Screen::print(char32_t character) {
    if (wrapPending_ && wrapping_) {
        cursor_.column = 0;
        lineFeed();
    }
    cells_[cursor_.row][cursor_.column] = {character, pen_};
    if (cursor_.column < lastPlace.column)
        ++cursor_.column;
    else
        wrapPending_ = wrapping_;
}

void Screen::erase(Place first, Place last) {
    for (int row = first.row; row <= last.row; ++row) {
        const int begin = row == first.row ? first.column : 0;
        const int end = row == last.row ? last.column + 1 : screenColumns;
        std::fill(cells_[row].begin() + begin, cells_[row].begin() + end, Cell{});
    }
}

void Screen::moveTo(Place place) {
    cursor_ = {std::clamp(place.row, 0, lastPlace.row),
               std::clamp(place.column, 0, lastPlace.column)};
    wrapPending_ = false;
}

void Screen::moveBy(int rows, int columns) {
    const int highest = cursor_.row >= top_ ? top_ : 0;
    const int lowest = cursor_.row <= bottom_ ? bottom_ : lastPlace.row;
    moveTo({std::clamp(cursor_.row + rows, highest, lowest), cursor_.column + columns});
}

void Screen::lineFeed() {
    if (cursor_.row == bottom_) {
        std::shift_left(cells_.begin() + top_, cells_.begin() + bottom_ + 1, 1);
        cells_[bottom_] = {};
    }
    moveBy(1, 0);
}

void Screen::reverseLineFeed() {
    if (cursor_.row == top_) {
        std::shift_right(cells_.begin() + top_, cells_.begin() + bottom_ + 1, 1);
        cells_[top_] = {};
    }
    moveBy(-1, 0);
}

void Screen::tab() {
    while (cursor_.column < lastPlace.column)
        if (tabStops_[++cursor_.column]) return;
}

void Screen::saveCursor() {
    savedCursor_ = cursor_;
    savedPen_ = pen_;
}

void Screen::restoreCursor() {
    moveTo(savedCursor_);
    pen_ = savedPen_;
}

void Screen::setScrollingRegion(int top, int bottom) {
    bottom = std::min(bottom, lastPlace.row);
    if (top < 0 || top >= bottom) return;
    top_ = top;
    bottom_ = bottom;
    moveTo({});
}

} // namespace statewalk::vt
