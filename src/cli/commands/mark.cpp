#include "cli/commands.h"
#include "cli/problem.h"
#include "lessons/csv.h"
#include "lessons/marking/hand_in.h"
#include "lessons/marking/marks.h"
#include "model/input_error.h"

#include <ostream>

namespace statewalk::cli {
namespace {

Exit runMark(const Arguments& arguments, const Streams& streams) {
    const auto path = arguments.text("file");
    if (!path) throw InputError(say("The command mark needs the answers: --file ANSWERS"));
    const Budget budget = readBudget(arguments, {.seconds = secondsForMarkingProof});
    const std::vector<Submission> answers = *path == "-"
                                                ? readAnswerSheet(readSource(*path, streams), ".")
                                                : readSubmissions(QString::fromStdString(*path));
    const Table marks = mark(answers, budget, progressOn(streams.err));
    streams.out << writeCsv(marks);
    streams.err << marks.notes.front() << '\n';
    return Exit::Done;
}

} // namespace

Command markCommand() {
    return {.name = "mark",
            .operands = Operands::None,
            .summary = say("mark a class's answers, as CSV"),
            .details = say(
                "Reads a CSV file with the columns pupil, puzzle, start, goal and moves, or a "
                "folder of "
                ".statewalk files. It prints a row for each answer, with a reason and one of these "
                "verdicts: shortest, longer, unsolved, illegal, unreadable."),
            .options =
                Options{{"file", "ANSWERS", say("a CSV file or a folder; - is standard input")}} +
                limitOptions(secondsForMarkingProof),
            .examples = {"--file answers.csv > marks.csv", "--file homework/"},
            .run = runMark};
}

} // namespace statewalk::cli
