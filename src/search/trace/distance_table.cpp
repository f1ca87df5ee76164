#include "search/trace/distance_table.h"

#include "search/trace/table_words.h"
#include "text/message.h"

#include <algorithm>
#include <unordered_map>

namespace statewalk {

DistanceTable::DistanceTable(const Trace& trace, int mostInCell)
    : TraceTable(trace, mostInCell),
      listsEveryState_(trace.puzzle()->statesHaveNames() && trace.puzzle()->stateCount() <= 100) {
    std::unordered_map<State, int> rows;
    const auto rowOf = [&](State state, int cursor) {
        const auto [place, isNew] = rows.try_emplace(state, static_cast<int>(histories_.size()));
        if (isNew) histories_.push_back({.state = state, .appears = cursor});
        return place->second;
    };
    if (listsEveryState_) {
        rowOf(trace.puzzle()->start(), 0);
        trace.puzzle()->forEachState([&](State state) { return rowOf(state, 0) >= 0; });
    }
    for (int cursor = 1; cursor <= trace.length(); ++cursor) {
        const Trace::EventRecord record = trace.at(cursor);
        const int visit = static_cast<int>(rowsOfVisits_.size());
        if (record.event == Event::Start || record.event == Event::Add) {
            const int row = rowOf(trace.nodes()[record.node].state, cursor);
            noteAdded(histories_[row], record.node);
        } else if (visit < std::ssize(trace.order()) && trace.order()[visit].begins == cursor) {
            rowsOfVisits_.push_back(rows.at(trace.nodes()[record.node].state));
            noteVisit(histories_[rowsOfVisits_.back()], visit);
        }
    }
}

void DistanceTable::noteAdded(History& history, int node) const {
    const Trace::Entry& entry = trace().nodes()[node];
    const bool isFinal =
        !history.visits.empty() &&
        DuplicateRule::of(trace().algorithm().revisit, trace().rules()).dropsExpanded;
    if (history.ways.empty() ||
        (!isFinal && cheaper(entry.g, trace().nodes()[history.ways.back().node].g)))
        history.ways.push_back({entry.born, node});
}

void DistanceTable::noteVisit(History& history, int visit) const {
    const Trace::Visit& taken = trace().order()[visit];
    // Of two equally cheap ways on the frontier, the rule for ties may take the later one.
    if (history.visits.empty() && history.ways.back().node != taken.node)
        history.ways.push_back({taken.begins, taken.node});
    history.visits.push_back(visit);
}

std::vector<WrittenTable::Column> DistanceTable::columns() const {
    std::vector<WrittenTable::Column> columns{{.key = "node", .title = say("Node"), .given = true}};
    if (trace().algorithm().usesF()) {
        columns.push_back({.key = "g", .title = say("g"), .isNumber = true});
        columns.push_back({.key = "h", .title = say("h"), .given = true, .isNumber = true});
        columns.push_back({.key = "f", .title = say("f"), .isNumber = true});
    } else {
        columns.push_back({.key = "distance", .title = say("Distance"), .isNumber = true});
    }
    columns.push_back({"previous", say("Previous")});
    columns.push_back({.key = "visited", .title = say("Visited at step"), .isNumber = true});
    return columns;
}

int DistanceTable::rowCount(int cursor) const {
    return static_cast<int>(std::ranges::upper_bound(histories_, cursor, {}, &History::appears) -
                            histories_.begin());
}

WrittenTable::Row DistanceTable::row(int row, int cursor) const {
    const History& history = histories_[row];
    const auto write = [](WrittenTable::Cell& cell, std::string text) {
        if (!cell.empty() && cell.back().text == text) return;
        if (!cell.empty()) cell.back().struckOut = true;
        cell.push_back({std::move(text)});
    };
    // Writes the last few of some values, and says how many came before those.
    const auto writeLast = [&](WrittenTable::Cell& cell, auto begin, auto end, auto textOf) {
        if (const auto earlier = end - begin - mostInCell(); earlier > 0) {
            write(cell, say("(%1 earlier)", writeCount(static_cast<double>(earlier))));
            begin += earlier;
        }
        for (; begin != end; ++begin)
            if (std::string text = textOf(*begin); !text.empty()) write(cell, std::move(text));
    };

    WrittenTable::Cell g;
    if (listsEveryState_ && history.state != trace().puzzle()->start()) write(g, "∞");
    WrittenTable::Cell f = g;
    WrittenTable::Cell previous;
    const auto first = history.ways.begin();
    const auto end = std::ranges::upper_bound(history.ways, cursor, {}, &Way::cursor);
    writeLast(g, first, end, [&](Way way) { return trace().write(trace().nodes()[way.node].g); });
    writeLast(f, first, end, [&](Way way) { return trace().write(trace().f(way.node)); });
    writeLast(previous, first, end, [&](Way way) {
        const int parent = trace().nodes()[way.node].parent;
        return parent == Trace::none ? std::string() : stateName(trace(), parent);
    });
    WrittenTable::Cell visited;
    writeLast(visited, history.visits.begin(),
              std::ranges::lower_bound(history.visits, trace().visitsBegunBy(cursor)),
              [](int visit) { return std::to_string(visit + 1); });

    const WrittenTable::Cell node{{trace().puzzle()->writeState(history.state)}};
    if (!trace().algorithm().usesF()) return {node, g, previous, visited};
    const WrittenTable::Cell h{{trace().write(trace().heuristic().estimate(history.state))}};
    return {node, g, h, f, previous, visited};
}

int DistanceTable::rowInHand(int cursor) const {
    const int visits = trace().visitsBegunBy(cursor);
    return visits == 0 ? Trace::none : rowsOfVisits_[visits - 1];
}

int DistanceTable::cursorOf(int row) const {
    const History& history = histories_[row];
    if (!history.visits.empty()) return trace().order()[history.visits.back()].ends;
    return history.ways.empty() ? Trace::none : history.ways.back().cursor;
}

} // namespace statewalk
