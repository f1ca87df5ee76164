#include "cli/commands.h"
#include "cli/output.h"
#include "cli/problem.h"
#include "lessons/marking/hand_in.h"
#include "lessons/marking/marks.h"
#include "lessons/worksheet/older_files.h"
#include "text/input_error.h"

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
    expectInputsSpared(arguments, "output", filesBehind(answers) << pathOf(arguments, "file"));
    expectNoTypedAnswers(pathOf(arguments, "output"));
    const Table marks = mark(answers, budget, progressOn(streams.err));
    deliverCsv(arguments, streams, marks);
    for (const std::string& note : marks.notes)
        streams.err << note << '\n';
    return Exit::Done;
}

} // namespace

Command markCommand() {
    return {
        .name = "mark",
        .operands = Operands::None,
        .summary = say("mark a class's answers, as CSV"),
        .details =
            say("Reads a CSV file with the columns pupil, puzzle, start, goal and moves, or a "
                "folder of "
                ".statewalk files. It prints a row for each answer, with a reason and one of these "
                "verdicts: shortest, longer, unsolved, illegal, unreadable. With the columns kind "
                "(trace, h or solvable), algorithm, heuristic and course, it marks other exercises "
                "right or wrong, and names the first wrong step of a trace."),
        .options =
            Options{{"file", "ANSWERS", say("a CSV file or a folder; - is standard input")},
                    {"output", "CSV", say("save the marks in a file, ready for a spreadsheet")}} +
            limitOptions(secondsForMarkingProof),
        .examples = {"--file answers.csv --output marks.csv", "--file homework/"},
        .run = runMark};
}

} // namespace statewalk::cli
