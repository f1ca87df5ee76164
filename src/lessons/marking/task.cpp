#include "lessons/marking/task.h"

#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk {

const std::vector<TaskKind>& taskKinds() {
    static const std::vector<TaskKind> all{
        {Task::Shortest, "shortest", say("Find a shortest solution")},
        {Task::Solvable, "solvable", say("Solvable or not?")},
        {Task::Estimate, "h", say("Work out h")},
        {Task::Expansions, "trace", say("Trace a search")}};
    return all;
}

const std::string& nameOf(Task task) {
    return std::ranges::find(taskKinds(), task, &TaskKind::task)->name;
}

Task findTask(std::string_view name) {
    const auto kind = std::ranges::find(taskKinds(), lowerCase(name), &TaskKind::name);
    if (kind == taskKinds().end())
        throw InputError(say("There is no kind of exercise %1. Choose from: %2.", quote(name),
                             join(taskKinds(), ", ", &TaskKind::name)));
    return kind->task;
}

} // namespace statewalk
