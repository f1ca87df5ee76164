#include "cli/run.h"

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "search/core/probe.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <cerrno>
#include <ostream>

namespace statewalk::cli {
namespace {

const Command& findCommand(const std::string& name) {
    for (const Command& command : commands())
        if (command.name == lowerCase(name)) return command;
    throw InputError(say("There is no command %1. Begin with one of: %2.", quote(name),
                         join(commands(), ", ", &Command::name)));
}

Exit dispatch(const std::vector<std::string>& words, const Streams& streams) {
    const auto given = [&](const char* word) { return std::ranges::count(words, word) > 0; };
    if (words.empty()) {
        streams.err << programHelp();
        return Exit::BadInput;
    }
    if (given("--version")) {
        streams.out << "statewalk-cli " STATEWALK_VERSION "\n";
        return Exit::Done;
    }
    if (words[0] == "help" || words[0] == "--help" || words[0] == "-h") {
        streams.out << (words.size() > 1 ? commandHelp(findCommand(words[1])) : programHelp());
        return Exit::Done;
    }
    const Command& command = findCommand(words[0]);
    if (given("--help") || given("-h")) {
        streams.out << commandHelp(command);
        return Exit::Done;
    }
    return command.run(Arguments(command, std::span(words).subspan(1)), streams);
}

/// A reader such as `head` has seen enough, which needs no message. Windows says EINVAL.
bool pipeWasClosed() {
    return errno == EPIPE || errno == EINVAL;
}

} // namespace

Exit run(const std::vector<std::string>& words, const Streams& streams) {
    try {
        errno = 0;
        const Exit exit = dispatch(words, streams);
        if (streams.out.flush()) return exit;
        if (!pipeWasClosed()) streams.err << say("The output could not be written.") << '\n';
    } catch (const InputError& error) {
        streams.err << error.what() << '\n';
    } catch (const SearchAborted& stop) {
        streams.err << stop.reason << '\n';
        return Exit::Limit;
    } catch (const std::bad_alloc&) {
        streams.err << say("The computer has no more memory.") << '\n';
        return Exit::Limit;
    }
    return Exit::BadInput;
}

} // namespace statewalk::cli
