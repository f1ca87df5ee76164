#include "prompt/prompt.h"

#include "cli/commands.h"
#include "cli/problem.h"
#include "cli/tty.h"
#include "files/read_file.h"
#include "prompt/query.h"
#include "text/decode.h"
#include "text/message.h"

#include <future>
#include <iostream>
#include <sstream>
#include <utility>

namespace statewalk::cli {
namespace {

using namespace std::chrono_literals;
using prompt::Host;
using Awaiting = prompt::Conversation::Awaiting;

/// A search on a thread of its own, so that the keyboard is still heard.
struct Search {
    std::future<Outcome> outcome;
    Host::Solved solved;

    [[nodiscard]] bool running() const { return outcome.valid(); }

    void deliverIfDone() {
        if (running() && outcome.wait_for(0s) == std::future_status::ready)
            std::exchange(solved, {})(outcome.get());
    }
};

Exit talkAtKeyboard(const prolog::Source& program, std::ostream& out) {
    Search search; // outlives the prompt, whose end cancels it
    RawKeyboard keyboard;
    const auto startSearch = [&](const PuzzlePtr& puzzle, const SolveOptions& options,
                                 Host::Solved solved) {
        search = {std::async(std::launch::async, [=] { return solve(*puzzle, options); }),
                  std::move(solved)};
    };
    prompt::Prompt prompt({.write = [&](std::string_view bytes) { out << bytes; },
                           .solve = startSearch,
                           .interruptHalts = true,
                           .polls = true});
    prompt.setProgram(program);
    prompt.start();
    while (out.flush() && prompt.awaiting() != Awaiting::Nothing) {
        const auto keys =
            search.running() || prompt.prologRuns() ? keyboard.read(10ms) : keyboard.read();
        if (!keys) break;
        prompt.type(*keys);
        search.deliverIfDone();
        prompt.poll();
    }
    return prompt.programIsFaulty() ? Exit::BadInput : Exit::Done;
}

/// Of an endless line it keeps only enough for the prompt to refuse it.
std::optional<std::string> readLine(std::istream& in) {
    if (in.peek() == EOF) return {};
    std::string line;
    for (char byte = 0; in.get(byte) && byte != '\n';)
        if (line.size() < 2 * prompt::longestQuery) line += byte;
    return line;
}

Exit talkThroughPipe(const prolog::Source& program, std::istream& in, std::ostream& out) {
    prompt::Conversation conversation(
        {.write = [&](std::string_view bytes) { out << bytes; },
         .solve = [](const PuzzlePtr& puzzle, const SolveOptions& options,
                     const Host::Solved& solved) { solved(solve(*puzzle, options)); }});
    conversation.setProgram(program);
    conversation.start();
    out.flush();

    // UTF-16 cannot be cut into lines before it is decoded. Its first byte gives it away.
    const bool wide = in.peek() >= 0xfe;
    std::istringstream decoded(wide ? decodeText(readInput(in)) : "");
    while (out.flush() && conversation.awaiting() != Awaiting::Nothing) {
        if (const auto line = readLine(wide ? decoded : in))
            conversation.readLine(*line);
        else
            conversation.endInput();
    }
    return conversation.programIsFaulty() ? Exit::BadInput : Exit::Done;
}

Exit runPrompt(const Arguments& arguments, const Streams& streams) {
    const auto path = arguments.text("file");
    const prolog::Source program{path ? decodeText(readText(*path, streams)) : "",
                                 decodeText(arguments.text("with").value_or(""))};
    enableEscapeSequences();
    return &streams.in == &std::cin && atTerminal()
               ? talkAtKeyboard(program, streams.out)
               : talkThroughPipe(program, streams.in, streams.out);
}

} // namespace

Command promptCommand() {
    return {.name = "prompt",
            .operands = Operands::None,
            .summary = say("the ?- prompt, in your own terminal"),
            .details =
                say("Runs Prolog queries, such as member(X,[a,b]). It also has the goals of "
                    "the original programs, such as puzzle(0/8/1/2/4/3/7/6/5). and "
                    "hanoi_state(2,S). Type help. to see them all, and halt. to leave. From "
                    "a pipe it reads whole lines, and a line with ; asks for the next answer."),
            .options = {{"file", "PATH", say("a Prolog program to load before the first query")},
                        {"with", "CLAUSES", say("Prolog clauses to add to those of the file")}},
            .examples = {""},
            .run = runPrompt};
}

} // namespace statewalk::cli
