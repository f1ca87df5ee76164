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
    QStringList paths{pathOf(arguments, "file")};
    for (const PuzzleOption& option : kind.options)
        if (option.namesFile) paths << pathOf(arguments, option.name);
    return paths;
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

void deliverCsv(const Arguments& arguments, const Streams& streams, const Table& table) {
    if (goesToFile(arguments))
        saveCsv(table, pathOf(arguments, "output"));
    else
        streams.out << writeCsv(table);
}

} // namespace statewalk::cli
