#include "cli/commands.h"
#include "cli/fonts.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/problem.h"
#include "cli/switches.h"
#include "files/write_file.h"
#include "lessons/worksheet/worksheet_files.h"
#include "print/worksheet_pdf.h"
#include "text/input_error.h"
#include "text/strings.h"

#include <ostream>

namespace statewalk::cli {
namespace {

std::vector<std::string> wordsIn(const std::string& list) {
    std::vector<std::string> words;
    for (const QString& word :
         QString::fromStdString(lowerCase(list)).replace(',', ' ').split(' ', Qt::SkipEmptyParts))
        words.push_back(word.toStdString());
    return words;
}

bool choosesRules(const Arguments& arguments) {
    return asksForNoGoal(arguments) ||
           wordsIn(arguments.text("algorithm").value_or("")).size() > 1 ||
           std::ranges::any_of(switchOptions(),
                               [&](const Option& option) { return arguments.has(option.name); });
}

/// A command line that release 1.0 accepted still draws its starts.
Starts readStarts(const Arguments& arguments) {
    if (arguments.has("variants") && arguments.has("pupils"))
        throw InputError(say("Give either --variants or --pupils, not both."));
    const bool asksForOwn =
        arguments.start() || arguments.has("own-start") || arguments.has("variants");
    for (const char* option : {"depth", "exercises"})
        if (arguments.has(option) && asksForOwn)
            throw InputError(say("--%1 is for starts that are drawn at random, and this worksheet "
                                 "is about your own start.",
                                 option));
    if (arguments.has("variants")) return Starts::OwnVaried;
    const bool draws =
        arguments.has("depth") || arguments.has("exercises") || arguments.has("pupils");
    return asksForOwn || (arguments.kind().map && choosesRules(arguments) && !draws)
               ? Starts::Own
               : Starts::Drawn;
}

void readSearches(const Arguments& arguments, WorksheetOrder& order) {
    const std::vector<std::string> names =
        wordsIn(arguments.text("algorithm").value_or(order.algorithm));
    if (names.empty()) throw InputError(say("Choose at least one algorithm to trace."));
    order.algorithm = names.front();
    order.moreAlgorithms.assign(names.begin() + 1, names.end());
    order.rules = readRules(arguments, names);
    order.heuristic = order.puzzle->heuristic(arguments.text("heuristic").value_or("")).name;
}

WorksheetOrder readOrder(const Arguments& arguments, const Streams& streams) {
    const Starts starts = readStarts(arguments);
    const char* usualKind =
        starts != Starts::Drawn || choosesRules(arguments) ? "trace" : "shortest";
    std::vector<Task> tasks;
    for (const std::string& name : wordsIn(arguments.text("kind").value_or(usualKind)))
        tasks.push_back(findTask(name));
    Setup setup = readSetup(arguments, streams);
    if (!setup.source.empty()) setup.options.erase("seed"); // otherwise it draws the maze too
    WorksheetOrder order{
        .puzzle = makeAndDescribe(setup, streams), .tasks = tasks, .starts = starts};
    const auto read = [&](const char* option, int& field) {
        constexpr std::uint64_t pastEveryLimit = 1'000'000;
        field = static_cast<int>(std::min(arguments.count(option).value_or(field), pastEveryLimit));
    };
    read("exercises", order.exercises);
    read("pupils", order.pupils);
    read("depth", order.depth);
    read("variants", order.pupils);
    read("expansions", starts == Starts::Drawn ? order.expansions : order.steps);
    order.anyDepth = !arguments.has("depth");
    order.fewerWillDo = !arguments.has("exercises");
    order.seed = arguments.count("seed", 0).value_or(order.seed);
    readSearches(arguments, order);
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
        .summary = say("make a worksheet and its key, as PDF"),
        .details = say(
            "Draws different starts that are exactly as far from the goal as you say. Each pupil "
            "can have a variant of their own. The same options give the same exercises on every "
            "computer. With a START, --own-start or --variants, the sheet is about your own "
            "problem, with a table to fill in for each algorithm. So is a sheet about a graph or a "
            "maze with --course, a switch or several algorithms, unless you give --depth, "
            "--exercises or --pupils."),
        .options =
            Options{
                {"exercises", "N",
                 say("how many for each pupil (default: up to %1)", usual.exercises)},
                {"pupils", "N", say("how many variants (default %1)", usual.pupils)},
                {"own-start", "", say("use the start that the file or the puzzle has")},
                {"variants", "N",
                 say("the same for N pupils, each with other costs and estimates")},
                {"depth", "D",
                 say("moves from the goal (default: %1, if there are enough starts)", usual.depth)},
                {"seed", "S",
                 say("the sheet number: another gives other exercises (default %1)", usual.seed)},
                {"kind", "LIST",
                 say("any of %1; they take turns", join(taskKinds(), ", ", &TaskKind::name))},
                {"algorithm", "LIST",
                 say("for trace: one or several (default %1)", usual.algorithm)},
                {"heuristic", "H", say("for h and trace")},
                {"expansions", "K",
                 say("steps to trace (default %1; from your own start, all)", usual.expansions)},
                {"paper", "SIZE", say("a4 (the default) or letter")},
                {"output", "PDF", say("where to save the worksheet")},
                {"key", "PDF", say("where to save the answer key")},
                {"answers", "CSV",
                 say("where to save a form for the pupils' answers, ready for mark")},
                {"json", "", say("also print one JSON object")}} +
            problemOptions() + switchOptions(),
        .examples = {"tiles --pupils 30 --output sheet.pdf --key key.pdf",
                     "tiles --kind solvable,h --output s.pdf --key k.pdf",
                     "graph --course mit --variants 30 --output s.pdf"},
        .run = runWorksheet};
}

} // namespace statewalk::cli
