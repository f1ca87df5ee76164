#include "terminal/screen.h"

#include "text/utf8.h"

#include <algorithm>

namespace statewalk::vt {

std::u32string Cell::text() const {
    std::u32string characters;
    if (character != rightHalf) characters += character;
    for (const char32_t mark : marks)
        if (mark != 0) characters += mark;
    return characters;
}

Screen::Screen() {
    for (int column = 0; column < screenColumns; column += 8)
        tabStops_.set(column);
}

std::string Screen::text(Place first, Place last) const {
    std::u32string characters;
    for (int row = first.row; row <= last.row; ++row) {
        const int end = row == last.row ? last.column : lastPlace.column;
        for (int column = row == first.row ? first.column : 0; column <= end; ++column)
            characters += cells_[row][column].text();
        characters.erase(characters.find_last_not_of(' ') + 1);
        if (row != last.row) characters += '\n';
    }
    return toUtf8(characters);
}

void Screen::print(char32_t character) {
    character = characterIn(sets_.inSlot[sets_.inUse], character);
    const int width = cellsFor(character);
    if (width == 0) return addMark(character);
    if (wrapping_ && (wrapPending_ || cursor_.column + width > screenColumns)) {
        cursor_.column = 0;
        lineFeed();
    }
    const int row = cursor_.row;
    const int column = std::min(cursor_.column, screenColumns - width);
    const int end = column + width;
    splitAt(row, column);
    splitAt(row, end);
    cells_[row][column] = {character, pen_};
    if (width == 2) cells_[row][column + 1] = {Cell::rightHalf, pen_};
    rowEnds_[row] = std::max(rowEnds_[row], end);
    justPrinted_ = Place{row, column};
    if (end < screenColumns)
        cursor_.column = end;
    else
        wrapPending_ = wrapping_;
}

void Screen::addMark(char32_t mark) {
    if (!justPrinted_) return;
    auto& marks = cells_[justPrinted_->row][justPrinted_->column].marks;
    if (const auto free = std::ranges::find(marks, U'\0'); free != marks.end()) *free = mark;
}

void Screen::splitAt(int row, int column) {
    if (column > 0 && column < screenColumns && cells_[row][column].character == Cell::rightHalf)
        cells_[row][column - 1] = cells_[row][column] = {};
}

void Screen::erase(Place first, Place last) {
    justPrinted_.reset();
    for (int row = first.row; row <= last.row; ++row) {
        const int begin = row == first.row ? first.column : 0;
        const int end = std::min(row == last.row ? last.column + 1 : screenColumns, rowEnds_[row]);
        if (begin >= end) continue;
        splitAt(row, begin);
        splitAt(row, end);
        std::fill(cells_[row].begin() + begin, cells_[row].begin() + end, Cell{});
        if (end == rowEnds_[row]) rowEnds_[row] = begin;
    }
}

void Screen::fill(char32_t character) {
    cells_[0].fill({character, pen_});
    std::fill(cells_.begin() + 1, cells_.end(), cells_[0]);
    rowEnds_.fill(screenColumns);
    justPrinted_.reset();
}

void Screen::copyRow(int from, int to) {
    std::copy_n(cells_[from].begin(), std::max(rowEnds_[from], rowEnds_[to]), cells_[to].begin());
    rowEnds_[to] = rowEnds_[from];
}

void Screen::moveTo(Place place) {
    cursor_ = {std::clamp(place.row, origin().row, originMode_ ? bottom_ : lastPlace.row),
               std::clamp(place.column, 0, lastPlace.column)};
    wrapPending_ = false;
    justPrinted_.reset();
}

void Screen::moveBy(int rows, int columns) {
    const int highest = cursor_.row >= top_ ? top_ : 0;
    const int lowest = cursor_.row <= bottom_ ? bottom_ : lastPlace.row;
    moveTo({std::clamp(cursor_.row + rows, highest, lowest), cursor_.column + columns});
}

void Screen::lineFeed() {
    if (cursor_.row == bottom_) {
        for (int row = top_; row < bottom_; ++row)
            copyRow(row + 1, row);
        erase({bottom_, 0}, {bottom_, lastPlace.column});
    }
    moveBy(1, 0);
}

void Screen::reverseLineFeed() {
    if (cursor_.row == top_) {
        for (int row = bottom_; row > top_; --row)
            copyRow(row - 1, row);
        erase({top_, 0}, {top_, lastPlace.column});
    }
    moveBy(-1, 0);
}

void Screen::tab() {
    justPrinted_.reset();
    while (cursor_.column < lastPlace.column)
        if (tabStops_[++cursor_.column]) return;
}

void Screen::saveCursor() {
    savedCursor_ = cursor_;
    savedPen_ = pen_;
    savedSets_ = sets_;
}

void Screen::restoreCursor() {
    moveTo(savedCursor_);
    pen_ = savedPen_;
    sets_ = savedSets_;
}

void Screen::setOriginMode(bool on) {
    originMode_ = on;
    moveTo(origin());
}

void Screen::setScrollingRegion(int top, int bottom) {
    bottom = std::min(bottom, lastPlace.row);
    if (top < 0 || top >= bottom) return;
    top_ = top;
    bottom_ = bottom;
    moveTo(origin());
}

} // namespace statewalk::vt
