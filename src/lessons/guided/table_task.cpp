#include "lessons/guided/table_task.h"

#include "text/csv_reader.h"
#include "text/input_error.h"
#include "text/message.h"

#include <QStringList>

namespace statewalk {
namespace {

constexpr int mostRowsToFill = 12;

TableTask::Cells latestValuesIn(const WrittenTable& table) {
    TableTask::Cells cells;
    for (const WrittenTable::Row& row : table.rows) {
        cells.emplace_back();
        for (const WrittenTable::Cell& cell : row)
            cells.back().push_back(cell.empty() ? "" : cell.back().text);
    }
    return cells;
}

/// Few keyboards have ∞, so an empty cell, a dash and the word all mean that there is no value yet.
bool isSameValue(const std::string& typed, const std::string& right) {
    const QString given = QString::fromStdString(typed).simplified();
    if (right.empty() || right == "∞")
        return QStringList{"", "-", "∞", "inf", "infinity"}.contains(given, Qt::CaseInsensitive);
    if (const auto number = readDecimal(right)) return readDecimal(given.toStdString()) == number;
    return given.compare(QString::fromStdString(right), Qt::CaseInsensitive) == 0;
}

std::string whyWrong(const std::string& key, const std::string& node, bool shouldChange,
                     bool usesF) {
    if (key == "visited")
        return say(
            "Look again at when %1 is explored. The waiting place with the lowest %2 goes next.",
            node, usesF ? "f" : "g");
    if (!shouldChange)
        return say("No shorter route to %1 has been found, so this cell stays as it was.", node);
    if (key == "previous")
        return say("Which place comes just before %1, on the best route found so far?", node);
    if (key == "f") return say("For %1, add g and h.", node);
    return say("Look again at %1. Take the g of the place that you are exploring, and add "
               "the road from there.",
               node);
}

} // namespace

std::optional<TableTask::Mistake> TableTask::firstMistake(const Cells& typed) const {
    const bool usesF = std::ranges::count(columns, "f", &WrittenTable::Column::key) > 0;
    for (const bool visits : {true, false})
        for (int row = 0; row < std::ssize(after); ++row)
            for (int column = 0; column < std::ssize(columns); ++column) {
                const std::string& key = columns[column].key;
                const std::string& right = after[row][column];
                if ((key == "visited") != visits || columns[column].given ||
                    isSameValue(typed.at(row).at(column), right))
                    continue;
                return Mistake{
                    row, column,
                    whyWrong(key, after[row].front(), right != before[row][column], usesF)};
            }
    return {};
}

TableTask makeTableTask(const PuzzlePtr& puzzle, const SearchConfig& search, int visitsBefore,
                        std::optional<int> visitsAfter) {
    if (!puzzle->statesHaveNames() || puzzle->stateCount() > mostRowsToFill)
        throw InputError(
            say("A table to fill in needs a graph of at most %1 nodes.", mostRowsToFill));
    const Trace trace(puzzle, search.options({.nodes = 1000}));
    const Choice choice = trace.algorithm().choice;
    if (!canWriteAs(TableForm::Distances, trace) ||
        (choice != Choice::LowestG && choice != Choice::LowestF))
        throw InputError(say("A table to fill in needs the algorithm dijkstra, ucs or astar."));
    const auto visits = static_cast<int>(trace.order().size());
    const int wanted = visitsAfter.value_or(visits);
    if (wanted > visits || wanted < 1)
        throw InputError(say("This search ends after %1 steps.", visits));
    if (visitsBefore >= wanted) visitsBefore = 0;

    // The first event puts the start on the frontier.
    const auto cursorAfter = [&](int count) {
        return count == 0 ? 1 : trace.order()[count - 1].ends;
    };
    const WrittenTable after = writeTable(trace, TableForm::Distances, cursorAfter(wanted));
    return {.columns = after.columns,
            .before =
                latestValuesIn(writeTable(trace, TableForm::Distances, cursorAfter(visitsBefore))),
            .after = latestValuesIn(after),
            .visitsBefore = visitsBefore,
            .visitsAfter = wanted,
            .cursor = cursorAfter(wanted),
            .cursorBefore = cursorAfter(visitsBefore)};
}

} // namespace statewalk
