#pragma once

#include "session/play_record.h"

#include <deque>

namespace statewalk {

/// The stack of entries that Undo can go back to. It forgets the oldest entries when there are too
/// many or they take too much memory, but always keeps the newest.
template <class Entry>
class UndoStack {
public:
    [[nodiscard]] bool empty() const { return entries_.empty(); }
    [[nodiscard]] const Entry& top() const { return entries_.back().entry; }

    void push(Entry entry, std::size_t bytes) {
        constexpr std::size_t mostEntries = 100;
        entries_.push_back({std::move(entry), bytes});
        bytes_ += bytes;
        while (entries_.size() > 1 && (entries_.size() > mostEntries || bytes_ > bytesForUndo)) {
            bytes_ -= entries_.front().bytes;
            entries_.pop_front();
        }
    }

    Entry pop() {
        Sized newest = std::move(entries_.back());
        entries_.pop_back();
        bytes_ -= newest.bytes;
        return std::move(newest.entry);
    }

private:
    struct Sized {
        Entry entry;
        std::size_t bytes = 0;
    };

    std::deque<Sized> entries_;
    std::size_t bytes_ = 0;
};

} // namespace statewalk
