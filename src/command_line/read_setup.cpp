#include "command_line/read_setup.h"

#include "files/read_file.h"
#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk::command_line {
namespace {

bool isBlank(std::string_view bytes) {
    return trimmed(decodeText(bytes)).empty();
}

/// An empty file is refused, since using the default instead would hide the mistake.
std::string readNonEmpty(const std::string& path, const FileReader& read) {
    std::string bytes = read(path);
    if (!isBlank(bytes)) return bytes;
    if (path == "-") throw InputError(say("Standard input is empty."));
    throw InputError(say("The file %1 is empty.", quotePath(QString::fromStdString(path))));
}

} // namespace

Setup readSetup(const Arguments& arguments, const FileReader& read) {
    const PuzzleKind& kind = arguments.kind();
    const auto path = arguments.text("file");
    const auto& typed = arguments.start();
    if (path && typed && !kind.map)
        throw InputError(say("Give either a start or --file, not both."));
    if (typed && arguments.dialect() == Dialect::Console && isBlank(*typed))
        throw InputError(say("The start is empty."));

    Setup setup{.kind = kind.name, .start = typed.value_or("")};
    for (const std::string& goal : arguments.goals())
        setup.addGoal(goal);
    if (path) (kind.map ? setup.source : setup.start) = readNonEmpty(*path, read);
    for (const PuzzleOption& option : kind.options)
        if (const auto value = arguments.text(option.name))
            setup.options[option.name] = option.placeholder.empty() ? "yes"
                                         : option.namesFile         ? readNonEmpty(*value, read)
                                                                    : *value;
    return setup;
}

} // namespace statewalk::command_line
