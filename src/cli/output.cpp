#include "cli/output.h"

#include "files/csv.h"
#include "files/read_file.h"
#include "files/write_file.h"
#include "text/input_error.h"
#include "text/message.h"

#include <ostream>

namespace statewalk::cli {
namespace {

bool goesToFile(const Arguments& arguments) {
    return arguments.text("output").value_or("-") != "-";
}

} // namespace

QString pathOf(const Arguments& arguments, const std::string& option) {
    return QString::fromStdString(arguments.text(option).value_or(""));
}

QStringList inputPaths(const Arguments& arguments, const PuzzleKind& kind) {
    QStringList paths{pathOf(arguments, "file"), pathOf(arguments, "batch"),
                      pathOf(arguments, "moves-file")};
    for (const PuzzleOption& option : kind.options)
        if (option.namesFile) paths << pathOf(arguments, option.name);
    return paths;
}

bool outputEndsWith(const Arguments& arguments, const char* suffix) {
    return pathOf(arguments, "output").endsWith(suffix, Qt::CaseInsensitive);
}

void expectInputsSpared(const Arguments& arguments, const std::string& option,
                        const QStringList& inputs) {
    const QString output = pathOf(arguments, option);
    for (const QString& input : inputs)
        if (!input.isEmpty() && input != "-" && isSameFile(input, output))
            throw InputError(say("--%1 would overwrite %2, which this command reads. They must be "
                                 "different files.",
                                 option, quotePath(input)));
}

void deliver(const Arguments& arguments, const Streams& streams,
             const std::function<void(std::ostream&)>& write) {
    if (goesToFile(arguments))
        streamToFile(pathOf(arguments, "output"), write);
    else
        write(streams.out);
}

Options outputOption() {
    return {{"output", "PATH", say("save the result in a file, as UTF-8")}};
}

Exit runWithOutput(const Arguments& arguments, const Streams& streams,
                   const std::function<Exit(const Arguments&, const Streams&)>& run) {
    expectInputsSpared(arguments, "output", inputPaths(arguments, arguments.kind()));
    if (outputEndsWith(arguments, ".csv"))
        throw InputError(say("This command does not write CSV. For a spreadsheet, give --output a "
                             "name that ends in .tsv."));
    Exit exit = Exit::Done;
    deliver(arguments, streams, [&](std::ostream& out) {
        if (outputEndsWith(arguments, ".tsv") && !arguments.has("json")) out << "\xef\xbb\xbf";
        exit = run(arguments, {streams.in, out, streams.err});
    });
    return exit;
}

void deliverCsv(const Arguments& arguments, const Streams& streams, const Table& table) {
    if (goesToFile(arguments))
        saveCsv(table, pathOf(arguments, "output"));
    else
        streams.out << writeCsv(table);
}

} // namespace statewalk::cli
