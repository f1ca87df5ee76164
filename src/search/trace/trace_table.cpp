#include "search/trace/trace_table.h"

#include "search/trace/distance_table.h"
#include "search/trace/step_table.h"
#include "search/trace/table_words.h"
#include "text/input_error.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk {
namespace {

std::string noteOnOrder(const Trace& trace, int cursor, int most, bool byNumber) {
    const int count = trace.visitsBegunBy(cursor);
    const bool endsWithGoal = !trace.algorithm().searchesBackwards &&
                              trace.nodes()[trace.order()[count - 1].node].solved <= cursor;
    if (trace.rules().course.empty())
        return say("Order: %1", writeOrder(trace, count, most, byNumber));
    if (!endsWithGoal || countsGoalAsExpanded(trace))
        return say("Order of expansion: %1", writeOrder(trace, count, most, byNumber));
    if (count == 1) return say("No node is expanded, because the start is a goal.");
    return say("Order of expansion: %1. The goal, %2, is not counted as expanded.",
               writeOrder(trace, count - 1, most, byNumber),
               labelOf(trace, trace.order()[count - 1].node, byNumber));
}

std::string noteOnEnd(const Trace& trace, int most) {
    const Outcome& outcome = trace.outcome();
    switch (outcome.status) {
    case Status::Solved:
        return say("Path: %1, with a cost of %2", writePath(*trace.puzzle(), outcome.path, most),
                   trace.write(outcome.path.cost()));
    case Status::Explored: return say("Every state that can be reached has been explored.");
    default: return say("No path was found. %1", outcome.reason);
    }
}

} // namespace

std::unique_ptr<TraceTable> TraceTable::of(const Trace& trace, TableForm form, int mostInCell) {
    if (!canWriteAs(form, trace))
        throw InputError(say("%1 keeps no table of distances. Only Dijkstra, uniform-cost search "
                             "and A* do.",
                             trace.algorithm().title));
    if (form == TableForm::Distances) return std::make_unique<DistanceTable>(trace, mostInCell);
    return std::make_unique<StepTable>(trace, form == TableForm::Paths, mostInCell);
}

std::vector<std::string> TraceTable::notes(int cursor) const {
    // A note has the whole width, and names and moves are short.
    const int mostNames = std::max(2 * mostInCell_, 100);
    const int most = trace_.puzzle()->statesHaveNames() ? mostNames : 2 * mostInCell_;
    std::vector<std::string> notes;
    if (trace_.visitsBegunBy(cursor) > 0)
        notes.push_back(noteOnOrder(trace_, cursor, most, byNumber_));
    if (cursor < trace_.length()) return notes;
    notes.push_back(noteOnEnd(trace_, mostNames));
    if (trace_.capped())
        notes.push_back(say("Only the first %1 steps were recorded. The search went on, and "
                            "expanded %2 nodes in all.",
                            writeCount(static_cast<double>(trace_.order().size())),
                            writeCount(static_cast<double>(trace_.outcome().counters.expanded))));
    return notes;
}

WrittenTable TraceTable::written(int cursor, int firstRow, int mostRows) const {
    WrittenTable table{.columns = columns(), .notes = notes(cursor)};
    const int count = rowCount(cursor);
    const int end = firstRow + std::min(count - firstRow, mostRows);
    for (int i = firstRow; i < end; ++i)
        table.rows.push_back(row(i, cursor));
    if (end - firstRow < count)
        table.notes.insert(table.notes.begin(),
                           say("These are rows %1 to %2 of %3.", writeCount(firstRow + 1),
                               writeCount(end), writeCount(count)));
    return table;
}

bool canWriteAs(TableForm form, const Trace& trace) {
    const Algorithm& algorithm = trace.algorithm();
    return form != TableForm::Distances ||
           (algorithm.ranksByCost() && algorithm.choice != Choice::LowestH);
}

TableForm usualFormOf(const Trace& trace) {
    if (trace.algorithm().name == "dijkstra") return TableForm::Distances;
    if (trace.rules().course.empty()) return TableForm::Nodes;
    const TableForm form = findCourse(trace.rules().course).table;
    return canWriteAs(form, trace) ? form : TableForm::Nodes;
}

WrittenTable writeTable(const Trace& trace, TableForm form, int cursor) {
    // A state without a name takes more room.
    const int mostInCell = trace.puzzle()->statesHaveNames() ? TraceTable::usualMostInCell : 16;
    return TraceTable::of(trace, form, mostInCell)->written(cursor);
}

} // namespace statewalk
