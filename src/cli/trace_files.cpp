#include "cli/trace_files.h"

#include "cli/fonts.h"
#include "cli/output.h"
#include "cli/problem.h"
#include "files/write_file.h"
#include "print/slides_pdf.h"
#include "print/table_formats.h"
#include "text/input_error.h"
#include "text/strings.h"

#include <ostream>

namespace statewalk::cli {
namespace {

using TableWriter = std::string (*)(const WrittenTable&);
constexpr TableWriter asCsv = nullptr; // CSV is written from the trace, as it holds every row

/// The meaning of an option's value, or nothing if the option is not given.
template <class Meaning>
std::optional<Meaning> readOneOf(const Arguments& arguments, const std::string& option,
                                 const std::vector<std::pair<std::string, Meaning>>& choices) {
    const auto value = arguments.text(option);
    if (!value) return {};
    for (const auto& [name, meaning] : choices)
        if (name == lowerCase(*value)) return meaning;
    throw InputError(say("--%1 cannot be %2. Choose from: %3.", option, quote(*value),
                         join(choices, ", ", &std::pair<std::string, Meaning>::first)));
}

std::optional<TableWriter> readTableWriter(const Arguments& arguments) {
    return readOneOf<TableWriter>(arguments, "table",
                                  {{"text", print::tableAsText},
                                   {"csv", asCsv},
                                   {"markdown", print::tableAsMarkdown},
                                   {"latex", print::tableAsLatex},
                                   {"html", print::tableAsHtml}});
}

std::optional<TableForm> readTableForm(const Arguments& arguments) {
    return readOneOf<TableForm>(arguments, "form",
                                {{"nodes", TableForm::Nodes},
                                 {"paths", TableForm::Paths},
                                 {"distances", TableForm::Distances}});
}

void deliverTraceTable(const Arguments& arguments, const Streams& streams, const Trace& trace,
                       TableWriter write) {
    const std::optional<TableForm> asked = readTableForm(arguments);
    if (write != asCsv) {
        const WrittenTable table =
            writeTable(trace, asked.value_or(usualFormOf(trace)), trace.length());
        return deliver(arguments, streams, [&](std::ostream& out) { out << write(table); });
    }
    // Programs read CSV, so its columns do not change with the course.
    const Table table = print::tableForCsv(trace, asked.value_or(TableForm::Nodes), trace.length(),
                                           progressOn(streams.err));
    deliverCsv(arguments, streams, table);
    if (!trace.outcome().reason.empty()) streams.err << trace.outcome().reason << '\n';
    if (trace.capped()) streams.err << table.notes.back() << '\n';
}

void saveSlides(const Arguments& arguments, const Streams& streams, const Trace& trace) {
    const auto application = applicationForFonts();
    const TableForm form = readTableForm(arguments).value_or(usualFormOf(trace));
    writeFile(pathOf(arguments, "slides"), print::slidesPdf(trace, form, progressOn(streams.err)));
    if (const std::string note = print::noteOnMissingSlides(trace); !note.empty())
        streams.err << note << '\n';
}

} // namespace

Options traceFileOptions() {
    return {{"table", "FORMAT", say("print the written table: text, csv, markdown, latex or html")},
            {"form", "FORM", say("the table's form: nodes, paths or distances")},
            {"output", "PATH", say("save the JSON Lines or the table in a file")},
            {"slides", "PDF", say("save a page for each step, with the picture and the table")}};
}

bool asksForTraceFiles(const Arguments& arguments) {
    const bool table = readTableWriter(arguments).has_value();
    const bool slides = arguments.has("slides");
    if (readTableForm(arguments) && !table && !slides)
        throw InputError(say("--form needs --table or --slides."));
    if (arguments.has("output") && !table && slides)
        throw InputError(say("With --slides, --output needs --table."));
    if (!table && (outputEndsWith(arguments, ".csv") || outputEndsWith(arguments, ".tsv")))
        throw InputError(say("A trace for a spreadsheet needs --table csv."));
    if (arguments.has("json") && (table || slides))
        throw InputError(
            say("Give either --%1 or --%2, not both.", "json", table ? "table" : "slides"));
    if (slides && (pathOf(arguments, "slides").isEmpty() || pathOf(arguments, "slides") == "-"))
        throw InputError(say("--slides needs the name of a file."));
    if (slides && arguments.has("output") &&
        isSameFile(pathOf(arguments, "slides"), pathOf(arguments, "output")))
        throw InputError(say("--output and --slides must name different files."));
    for (const char* option : {"output", "slides"})
        expectInputsSpared(arguments, option, inputPaths(arguments, arguments.kind()));
    return table || slides;
}

Exit writeTraceFiles(const Arguments& arguments, const Streams& streams, const PuzzlePtr& puzzle,
                     const SolveOptions& options) {
    constexpr std::size_t mostNodes = 1'000'000; // twice what any 8-puzzle needs breadth-first
    const Trace trace(puzzle, options, mostNodes);
    if (arguments.has("slides")) saveSlides(arguments, streams, trace);
    if (const auto write = readTableWriter(arguments))
        deliverTraceTable(arguments, streams, trace, *write);
    else if (!trace.outcome().reason.empty())
        streams.err << trace.outcome().reason << '\n';
    return exitFor(trace.outcome());
}

} // namespace statewalk::cli
