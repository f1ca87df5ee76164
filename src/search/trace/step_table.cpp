#include "search/trace/step_table.h"

#include "search/trace/table_words.h"
#include "text/message.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace statewalk {

StepTable::StepTable(const Trace& trace, bool asPaths, int mostInCell)
    : TraceTable(trace, mostInCell), asPaths_(asPaths) {
    const bool goalCounts = countsGoalAsExpanded(trace) && !trace.algorithm().searchesBackwards;
    std::array<std::unordered_map<State, int>, 2> lastRounds; // for each direction
    int round = 1;
    for (int cursor = 1; cursor <= trace.length(); ++cursor) {
        const Trace::EventRecord record = trace.at(cursor);
        if (record.event == Event::Restart) ++round;
        if (record.event != Event::Expand && (record.event != Event::Found || !goalCounts))
            continue;
        const Trace::Entry& entry = trace.nodes()[record.node];
        int& lastRound = lastRounds[entry.backward ? 1 : 0][entry.state];
        if (lastRound != round) expansions_.push_back({cursor, record.node});
        lastRound = round;
    }
}

bool StepTable::hasLimit() const {
    return trace().length() > 0 && trace().at(1).event == Event::Restart;
}

StepTable::Priority StepTable::priority() const {
    const Algorithm& algorithm = trace().algorithm();
    if (algorithm.usesF()) return Priority::F;
    if (algorithm.usesHeuristic) return Priority::H;
    const bool showsCosts = asPaths_ && !trace().puzzle()->costsAreEqual();
    return algorithm.choice == Choice::LowestG || showsCosts ? Priority::G : Priority::None;
}

std::string StepTable::frontierTitle() const {
    switch (priority()) {
    case Priority::G: return asPaths_ ? say("Frontier (cost)") : say("Frontier (g)");
    case Priority::H: return say("Frontier (h)");
    case Priority::F:
        if (!asPaths_) return say("Frontier (f)");
        return trace().weight() == 1 ? say("Frontier (g+h=f)") : say("Frontier (g+w×h=f)");
    default: return say("Frontier");
    }
}

std::vector<WrittenTable::Column> StepTable::columns() const {
    std::vector<WrittenTable::Column> columns{
        {.key = "step", .title = say("Step"), .given = true, .isNumber = true}};
    if (hasLimit()) columns.push_back({.key = "limit", .title = say("Limit"), .isNumber = true});
    if (trace().algorithm().searchesBackwards) columns.push_back({"from", say("From")});
    columns.push_back({"node", say("Node")});
    if (asPaths_) columns.push_back({.key = "path", .title = say("Path"), .isList = true});
    columns.push_back({.key = "frontier", .title = frontierTitle(), .isList = true});
    columns.push_back({.key = "explored", .title = say("Explored"), .isList = true});
    return columns;
}

WrittenTable::Row StepTable::row(int row, int cursor) const {
    const Trace::Visit& visit = trace().order()[row];
    WrittenTable::Row cells;
    const auto add = [&](std::string text) { cells.emplace_back().push_back({std::move(text)}); };
    add(std::to_string(row + 1));
    if (hasLimit()) add(trace().write(trace().roundAt(visit.begins).bound));
    if (trace().algorithm().searchesBackwards)
        add(trace().nodes()[visit.node].backward ? say("goal") : say("start"));
    add(labelOf(trace(), visit.node, byNumber()));
    if (asPaths_) add(writeWayTo(trace(), visit.node, mostInPath()));
    cells.push_back(frontier(row, cursor));
    cells.push_back(explored(std::min(cursor, visit.ends)));
    return cells;
}

std::string StepTable::name(int node) const {
    return (trace().nodes()[node].backward ? "←" : "") + labelOf(trace(), node, byNumber());
}

std::string StepTable::nameWithPriority(int node) const {
    const Trace::Entry& entry = trace().nodes()[node];
    std::string number;
    switch (priority()) {
    case Priority::G: number = trace().write(entry.g); break;
    case Priority::H: number = trace().write(entry.h); break;
    case Priority::F:
        if (asPaths_)
            number = trace().write(entry.g) + '+' + trace().write(trace().weight() * entry.h) + '=';
        number += trace().write(trace().f(node));
        break;
    default: break;
    }
    const std::string text = asPaths_ ? writeWayTo(trace(), node, mostInPath()) : name(node);
    return number.empty() ? text : text + " (" + number + ')';
}

WrittenTable::Cell StepTable::frontier(int row, int cursor) const {
    const Trace::Visit& visit = trace().order()[row];
    const int then = std::min(cursor, visit.ends);
    // A node that leaves before the next step begins is dropped, and has no row of its own.
    const bool isLast = row + 1 == std::ssize(trace().order());
    const int droppedBy = isLast ? cursor : std::min(cursor, trace().order()[row + 1].begins - 1);
    int unlisted = trace().at(then).frontier;
    constexpr int bytesForValue = 40; // so that a few long paths fill a cell too
    int bytesLeft = bytesForValue * mostInCell();
    WrittenTable::Cell cell;
    for (const int node : trace().frontierAt(then, std::min(unlisted, mostInCell()))) {
        if (bytesLeft <= 0) break;
        --unlisted;
        if (node == visit.node) continue; // a goal that is found as it is generated
        cell.push_back({nameWithPriority(node), trace().nodes()[node].left <= droppedBy});
        bytesLeft -= static_cast<int>(cell.back().text.size());
    }
    if (unlisted > 0) cell.push_back({say("and %1 more", writeCount(unlisted))});
    return cell;
}

WrittenTable::Cell StepTable::explored(int cursor) const {
    const auto after = [this](int moment) {
        return std::ranges::upper_bound(expansions_, moment, {}, &Expansion::cursor);
    };
    const auto end = after(cursor);
    auto next = after(trace().roundAt(cursor).begins);
    WrittenTable::Cell cell;
    if (const auto earlier = end - next - mostInCell(); earlier > 0) {
        cell.push_back({say("(%1 earlier)", writeCount(static_cast<double>(earlier)))});
        next += earlier;
    }
    for (; next != end; ++next)
        cell.push_back({name(next->node)});
    return cell;
}

} // namespace statewalk
