#include "puzzles/tiles/solver/move_automaton.h"

#include "search/core/state_index.h"

#include <map>
#include <mutex>
#include <numeric>
#include <tuple>

namespace statewalk::tiles {
namespace {

using SequenceId = MoveAutomaton::Id;
constexpr SequenceId noSequence = MoveAutomaton::forbidden;

/// A sequence of moves from one cell, in which nothing is forbidden.
struct Sequence {
    int gap = 0; ///< the blank's cell after it
    SequenceId withoutLast = noSequence;
    SequenceId withoutFirst = noSequence;
    /// The sequence with one more move. At the full depth, the first move drops out.
    std::array<SequenceId, 4> next{noSequence, noSequence, noSequence, noSequence};
    bool beginsDuplicate = false; ///< a forbidden sequence begins like this
};

/// A board with a different tile on each cell. It shares no successor with another such board.
State numberedBoard(Grid grid, int gap) {
    std::vector<int> tiles(grid.cells());
    std::iota(tiles.begin(), tiles.end(), 1);
    tiles[gap] = blank;
    return pack(tiles);
}

/// A breadth-first search from every cell at once. It lists the sequences by their length, and
/// those from one cell in dictionary order.
std::vector<Sequence> listSequences(Grid grid, int depth) {
    std::vector<Sequence> sequences;
    StateIndex effects; // numbered like the sequences
    for (int gap = 0; gap < grid.cells(); ++gap) {
        sequences.push_back({.gap = gap, .beginsDuplicate = true});
        effects.number(numberedBoard(grid, gap));
    }
    const auto extend = [&](SequenceId id, Move move, int cell, bool isLongest) {
        const SequenceId shorter = sequences[id].withoutFirst;
        const SequenceId ending = shorter == noSequence ? cell : sequences[shorter].next[move];
        if (ending == noSequence) return;
        const State effect = swapCells(effects[id], sequences[id].gap, cell);
        if (const int known = effects.size(); effects.number(effect) < known) {
            for (; !sequences[id].beginsDuplicate; id = sequences[id].withoutLast)
                sequences[id].beginsDuplicate = true;
            return;
        }
        sequences[id].next[move] = isLongest ? ending : sequences.size();
        if (!isLongest) sequences.push_back({cell, id, ending});
    };
    for (SequenceId id = 0; depth > 0; --depth)
        for (const std::size_t end = sequences.size(); id < end; ++id)
            for (const Move move : {Left, Up, Right, Down})
                if (const auto cell = grid.neighbour(sequences[id].gap, move))
                    extend(id, move, *cell, depth == 1);
    return sequences;
}

} // namespace

MoveAutomaton::MoveAutomaton(Grid grid, int depth) {
    const std::vector<Sequence> sequences = listSequences(grid, depth);
    // The machine needs to remember only the longest ending that may grow into a duplicate.
    std::vector<Id> stateOf;
    for (const Sequence& sequence : sequences) {
        stateOf.push_back(sequence.beginsDuplicate ? next_.size() : stateOf[sequence.withoutFirst]);
        if (sequence.beginsDuplicate) next_.push_back(sequence.next);
    }
    for (std::array<Id, 4>& byMove : next_)
        for (Id& next : byMove)
            if (next != forbidden) next = stateOf[next];
}

const MoveAutomaton& moveAutomaton(Grid grid, int depth) {
    static std::mutex mutex;
    static std::map<std::tuple<int, int, int>, MoveAutomaton> kept;
    const std::scoped_lock lock(mutex);
    return kept.try_emplace({grid.rows, grid.columns, depth}, grid, depth).first->second;
}

} // namespace statewalk::tiles
