#include "search/trace/table_words.h"

#include "search/core/courses.h"
#include "text/message.h"
#include "text/strings.h"

#include "search/trace/narration.h"
#include <algorithm>

namespace statewalk {
namespace {

/// Joins the states or the moves at the end of a path, of which `earlier` are left out.
std::string joinPath(const Puzzle& puzzle, std::vector<std::string> parts, int earlier,
                     const char* arrow = "→") {
    if (earlier > 0) parts.insert(parts.begin(), say("(%1 earlier)", writeCount(earlier)));
    return puzzle.statesHaveNames() ? join(parts, arrow) : '[' + join(parts, ",") + ']';
}

} // namespace

std::string stateName(const Trace& trace, int node) {
    return trace.puzzle()->writeState(trace.nodes()[node].state);
}

std::string labelOf(const Trace& trace, int node, bool byNumber) {
    return byNumber ? '#' + std::to_string(nodeNumber(trace, node)) : stateName(trace, node);
}

std::string writeWayTo(const Trace& trace, int node, int most) {
    const Puzzle& puzzle = *trace.puzzle();
    const bool named = puzzle.statesHaveNames();
    const int length = trace.nodes()[node].depth + (named ? 1 : 0);
    std::vector<std::string> parts(std::min(length, most));
    int onPath = node;
    for (std::size_t place = parts.size(); place > 0; --place) {
        parts[place - 1] =
            named ? stateName(trace, onPath) : puzzle.writeMove(trace.nodes()[onPath].move);
        onPath = trace.nodes()[onPath].parent;
    }
    const bool backward = trace.nodes()[node].backward;
    return (backward && !named ? "←" : "") +
           joinPath(puzzle, std::move(parts), length - most, backward ? "←" : "→");
}

std::string writePath(const Puzzle& puzzle, const Path& path, int most) {
    const bool named = puzzle.statesHaveNames();
    const int length = path.length() + (named ? 1 : 0);
    std::vector<std::string> parts;
    for (int i = std::max(length - most, 0); i < length; ++i)
        parts.push_back(named ? puzzle.writeState(path.stateAfter(i))
                              : puzzle.writeMove(path.steps[i].move));
    return joinPath(puzzle, std::move(parts), length - most);
}

std::string writeOrder(const Trace& trace, int count, int most, bool byNumber) {
    std::string text;
    for (int i = 0; i < std::min(count, most); ++i) {
        const Trace::Visit& visit = trace.order()[i];
        const bool beginsRound = trace.roundAt(visit.begins).first == visit.node;
        if (i > 0) text += beginsRound ? " | " : ", ";
        text += labelOf(trace, visit.node, byNumber);
    }
    return count > most ? say("%1, and %2 more", text, writeCount(count - most)) : text;
}

bool countsGoalAsExpanded(const Trace& trace) {
    const SearchRules& rules = trace.rules();
    return !rules.course.empty() && findCourse(rules.course).listsGoalAsExpanded &&
           !rules.testOnGeneration;
}

} // namespace statewalk
