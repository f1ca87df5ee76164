#include "cli/commands.h"
#include "cli/fonts.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/problem.h"
#include "files/write_file.h"
#include "lessons/worksheet/worksheet_files.h"
#include "print/worksheet_pdf.h"
#include "text/input_error.h"
#include "text/strings.h"

#include <ostream>

namespace statewalk::cli {
namespace {

std::vector<Task> readTasks(const Arguments& arguments) {
    const QString list =
        QString::fromStdString(lowerCase(arguments.text("kind").value_or("shortest")));
    std::vector<Task> tasks;
    for (const QString& name : QString(list).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        const auto kind = std::ranges::find(taskKinds(), name.toStdString(), &TaskKind::name);
        if (kind == taskKinds().end())
            throw InputError(say("There is no kind of exercise %1. Choose from: %2.",
                                 quote(name.toStdString()),
                                 join(taskKinds(), ", ", &TaskKind::name)));
        tasks.push_back(kind->task);
    }
    return tasks;
}

WorksheetOrder readOrder(const Arguments& arguments, const Streams& streams) {
    Setup setup = readSetup(arguments, streams);
    if (!setup.source.empty()) setup.options.erase("seed"); // otherwise it draws the maze too
    WorksheetOrder order{makeAndDescribe(setup, streams), readTasks(arguments)};
    const auto read = [&](const char* option, int& field) {
        constexpr std::uint64_t pastEveryLimit = 1'000'000;
        field = static_cast<int>(std::min(arguments.count(option).value_or(field), pastEveryLimit));
    };
    read("exercises", order.exercises);
    read("pupils", order.pupils);
    read("depth", order.depth);
    read("expansions", order.expansions);
    order.anyDepth = !arguments.has("depth");
    order.fewerWillDo = !arguments.has("exercises");
    order.seed = arguments.count("seed", 0).value_or(order.seed);
    order.algorithm = arguments.text("algorithm").value_or(order.algorithm);
    order.heuristic = order.puzzle->heuristic(arguments.text("heuristic").value_or("")).name;
    return order;
}

print::Paper readPaper(const Arguments& arguments) {
    const std::string name = lowerCase(arguments.text("paper").value_or("a4"));
    if (name != "a4" && name != "letter")
        throw InputError(say("--paper must be a4 or letter, and not %1.", quote(name)));
    return name == "a4" ? print::Paper::A4 : print::Paper::Letter;
}

WorksheetPaths readWorksheetPaths(const Arguments& arguments) {
    WorksheetPaths paths{pathOf(arguments, "output"), pathOf(arguments, "key"),
                         pathOf(arguments, "answers")};
    if (isSameFile(paths.exercises, paths.key) || isSameFile(paths.exercises, paths.form) ||
        isSameFile(paths.key, paths.form))
        throw InputError(say("--output, --key and --answers must name different files."));
    for (const char* option : {"output", "key", "answers"})
        expectInputsSpared(arguments, option, inputPaths(arguments, arguments.kind()));
    expectNothingLost(paths); // now, and not only after a long wait
    return paths;
}

Exit runWorksheet(const Arguments& arguments, const Streams& streams) {
    if (!arguments.has("output") && !arguments.has("key") && !arguments.has("json"))
        throw InputError(say("Say where to put the worksheet and its key: --output PDF --key PDF"));
    const WorksheetPaths paths = readWorksheetPaths(arguments);
    const print::Paper paper = readPaper(arguments);
    const Progress progress = progressOn(streams.err);
    const Worksheet sheet = makeWorksheet(readOrder(arguments, streams), progress.part(0, 0.6));

    const auto application = applicationForFonts();
    QByteArray exercises;
    QByteArray key;
    if (arguments.has("output"))
        exercises = print::worksheetPdf(sheet, paper, progress.part(0.6, 0.8));
    if (arguments.has("key")) key = print::keyPdf(sheet, paper, progress.part(0.8, 1));
    saveWorksheet(sheet, paths, exercises, key);
    if (!sheet.caveat.empty()) streams.err << sheet.caveat << '\n';
    if (arguments.has("json")) streams.out << worksheetAsJson(sheet) << '\n';
    return Exit::Done;
}

} // namespace

Command worksheetCommand() {
    const WorksheetOrder usual;
    return {
        .name = "worksheet",
        .operands = Operands::Puzzle,
        .summary = say("make a worksheet and its key, as PDF"),
        .details = say(
            "Draws different starts that are exactly as far from the goal as you say. Each pupil "
            "can have a variant of their own. The same options give the same exercises on every "
            "computer."),
        .options =
            Options{
                {"exercises", "N",
                 say("how many for each pupil (default: up to %1)", usual.exercises)},
                {"pupils", "N", say("how many variants (default %1)", usual.pupils)},
                {"depth", "D",
                 say("moves from the goal (default: %1, if there are enough starts)", usual.depth)},
                {"seed", "S", say("another seed gives other exercises (default %1)", usual.seed)},
                {"kind", "LIST",
                 say("any of %1; they take turns", join(taskKinds(), ", ", &TaskKind::name))},
                {"algorithm", "A", say("for trace (default %1)", usual.algorithm)},
                {"heuristic", "H", say("for h and trace")},
                {"expansions", "K", say("for trace (default %1)", usual.expansions)},
                {"paper", "SIZE", say("a4 (the default) or letter")},
                {"output", "PDF", say("where to save the worksheet")},
                {"key", "PDF", say("where to save the answer key")},
                {"answers", "CSV",
                 say("where to save a form for the pupils' moves, ready for mark")},
                {"json", "", say("also print one JSON object")}} +
            problemOptions(),
        .examples = {"tiles --pupils 30 --output sheet.pdf --key key.pdf",
                     "tiles --kind solvable,h --output s.pdf --key k.pdf"},
        .run = runWorksheet};
}

} // namespace statewalk::cli
