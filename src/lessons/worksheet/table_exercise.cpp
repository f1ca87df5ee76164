#include "lessons/worksheet/table_exercise.h"

#include "lessons/marking/model_answer.h"
#include "text/message.h"

#include <algorithm>
#include <set>
#include <utility>

namespace statewalk {
namespace {

std::string questionOn(const Trace& trace, int steps) {
    const std::string& title = trace.algorithm().title;
    if (steps > 0) return say("%1: fill in the table for the first %2 steps.", title, steps);
    return say("%1: fill in the table until the search ends.", title);
}

/// Before the first step, a table holds only what anybody knows without searching.
WrittenTable blankTableOf(const Trace& trace, TableForm form) {
    WrittenTable table = writeTable(trace, form, 0);
    table.notes.clear();
    if (form == TableForm::Distances && table.rows.empty())
        for (WrittenTable::Column& column : table.columns)
            column.given = false;
    return table;
}

std::size_t rowsToPrint(const Worksheet& sheet, std::size_t place) {
    constexpr std::size_t grain = 4;
    std::size_t most = 0;
    std::set<std::size_t> lengths;
    bool lengthIsKnown = true;
    for (const std::vector<Exercise>& variant : sheet.variants) {
        const Exercise& exercise = variant[place];
        const std::size_t rows = exercise.table ? exercise.table->rows.size() : 0;
        most = std::max(most, rows);
        lengths.insert(rows);
        lengthIsKnown = lengthIsKnown && std::cmp_equal(rows, exercise.extent.steps);
    }
    if (lengthIsKnown) return most;
    // Where the variants differ in length, the longest says little about a pupil's own.
    return std::max(2 * grain, lengths.size() > 1 ? most + 1 : (most / grain + 1) * grain);
}

} // namespace

Exercise makeTableExercise(const PuzzlePtr& puzzle, const SearchConfig& search, int steps,
                           const Progress& progress) {
    constexpr int stepsOfLongSearch = 12;
    const int most = steps > 0 ? steps : WorksheetOrder::mostSteps;
    const ModelAnswer model = modelAnswer(puzzle, search, most, false, {.cancel = progress.cancel});
    const Trace& trace = model.trace;
    const int length = static_cast<int>(model.steps.size());
    const bool whole = model.complete && length <= most;
    const int asked = whole ? length : std::min(length, steps > 0 ? steps : stepsOfLongSearch);

    Exercise exercise{.task = Task::Expansions,
                      .puzzle = puzzle,
                      .question = questionOn(trace, whole ? 0 : asked),
                      .blanks = {say("Order:")},
                      .heuristic = search.heuristic,
                      .search = search,
                      .extent = {whole ? 0 : asked}};
    if (whole && !trace.rules().ignoresGoal) exercise.blanks.push_back(say("Path and cost:"));
    for (int step = 0; step < asked; ++step)
        exercise.order.push_back(model.stateAt(step));
    const TableForm form = usualFormOf(trace);
    exercise.table = writeTable(trace, form, whole ? trace.length() : model.steps[asked - 1].ends);
    exercise.blankTable = blankTableOf(trace, form);
    exercise.answer = exercise.table->notes;
    return exercise;
}

void addBlankRows(Worksheet& sheet) {
    for (std::size_t place = 0; place < sheet.variants.front().size(); ++place) {
        const std::size_t rows = rowsToPrint(sheet, place);
        for (std::vector<Exercise>& variant : sheet.variants) {
            std::optional<WrittenTable>& blank = variant[place].blankTable;
            if (!blank || !blank->rows.empty()) continue;
            blank->rows.assign(rows, WrittenTable::Row(blank->columns.size()));
            for (int step = 1; WrittenTable::Row& row : blank->rows)
                if (blank->columns.front().given) row.front() = {{std::to_string(step++)}};
        }
    }
}

} // namespace statewalk
