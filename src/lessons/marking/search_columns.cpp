#include "lessons/marking/search_columns.h"

#include "search/algorithms/catalog.h"
#include "search/core/successor_order.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

namespace statewalk {
namespace {

/// In a sheet of traces, people would take "order" for the answer.
std::string columnFor(const std::string& setting) {
    return setting == "order" ? "successor-order" : setting;
}

/// People also write an algorithm's title, such as "A*".
std::string algorithmCalled(const std::string& text) {
    for (const Algorithm& algorithm : algorithms())
        if (lowerCase(algorithm.title) == lowerCase(text)) return algorithm.name;
    return text;
}

int readStepCount(const std::string& column, const std::string& text) {
    const auto count = readWholeNumber(text);
    if (!count)
        throw InputError(
            say("The column %1 needs a whole number, and not %2.", quote(column), quote(text)));
    return *count;
}

} // namespace

std::vector<std::string> searchColumns() {
    std::vector<std::string> names{"kind"};
    for (const std::string& setting : SearchConfig::settingNames())
        names.push_back(columnFor(setting));
    names.insert(names.end(), {"steps", "expansions"});
    return names;
}

std::map<std::string, std::string> writeSearchCells(Task task, const SearchConfig& search,
                                                    TraceExtent extent) {
    std::map<std::string, std::string> cells{{"kind", nameOf(task)}};
    for (const auto& [setting, value] : search.settings())
        cells[columnFor(setting)] = value;
    if (extent.steps > 0)
        cells[extent.onlyExpansions ? "expansions" : "steps"] = std::to_string(extent.steps);
    return cells;
}

void readSearchCells(Submission& answer,
                     const std::function<std::string(const std::string&)>& cell) {
    if (!cell("kind").empty()) answer.task = findTask(cell("kind"));
    if (answer.task == Task::Estimate) answer.search.set("heuristic", cell("heuristic"));
    if (answer.task != Task::Expansions) return;

    if (cell("algorithm").empty())
        throw InputError(say("A trace needs a name in the column “algorithm”, such as bfs."));
    for (const std::string& setting : SearchConfig::settingNames())
        if (const std::string value = cell(columnFor(setting)); !value.empty())
            blaming(say("The column %1 cannot be read.", quote(columnFor(setting))), [&] {
                answer.search.set(setting, setting == "algorithm" ? algorithmCalled(value) : value);
            });
    if (const std::string order = cell("order"); !order.empty()) {
        if (answer.moves.empty() && kindOfOrder(order) == OrderKind::Listed)
            answer.moves = order;
        else
            answer.search.set("order", order);
    }
    if (answer.search.algorithm == "dijkstra" && lowerCase(answer.setup.goal) == "none") {
        answer.setup.goal.clear();
        answer.search.set("stop-at", "end");
    }
    for (const std::string column : {"steps", "expansions"})
        if (!cell(column).empty())
            answer.extent = {readStepCount(column, cell(column)), column == "expansions"};
}

} // namespace statewalk
