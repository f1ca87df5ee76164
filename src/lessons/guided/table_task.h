#pragma once

#include "search/config.h"
#include "search/trace/trace_table.h"

namespace statewalk {

/// A table of distances for a pupil to bring up to date. Each cell holds only its latest value.
struct TableTask {
    using Cells = std::vector<std::vector<std::string>>; ///< by row, and then by column

    /// A cell that the pupil has got wrong.
    struct Mistake {
        int row = 0;
        int column = 0;
        std::string why;
    };

    std::vector<WrittenTable::Column> columns;
    Cells before;         ///< what the pupil is given
    Cells after;          ///< the right answer
    int visitsBefore = 0; ///< how many nodes have been visited in `before`
    int visitsAfter = 0;
    int cursor = 0; ///< the point in the search's trace that `after` shows
    int cursorBefore = 0;

    /// Looks at the choice of nodes first, since every other cell follows from that.
    [[nodiscard]] std::optional<Mistake> firstMistake(const Cells& typed) const;
};

/// The task of taking a search from one number of visits to another, or else to its end.
/// Throws InputError if the puzzle or the search does not suit such a table.
TableTask makeTableTask(const PuzzlePtr& puzzle, const SearchConfig& search, int visitsBefore,
                        std::optional<int> visitsAfter);

} // namespace statewalk
