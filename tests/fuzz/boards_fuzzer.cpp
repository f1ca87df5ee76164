// An input is START~MOVES~GOAL~SIZE, and is tried on each puzzle that has no map. A START that
// stands alone is also tried as a file that does not name its puzzle, and as a batch of starts.

#include "cli/batch.h"
#include "fuzz/properties.h"
#include "puzzles/catalog.h"
#include "text/decode.h"

#include <sstream>

void statewalk::fuzz::tryInput(std::string_view bytes) {
    const bool alone = bytes.find('~') == std::string_view::npos;
    const std::string start = takeField(bytes);
    const std::string moves = takeField(bytes);
    const std::string goal = takeField(bytes);
    for (const auto& [kind, option] :
         {std::pair{"tiles", "size"}, {"hanoi", "rings"}, {"queens", "size"}}) {
        Setup setup{kind, start, goal};
        if (!bytes.empty()) setup.options[option] = bytes;
        tryProblem(setup, moves);
    }
    if (!alone) return;

    unlessRefused([&] { return possibleSetups(start); });
    constexpr std::size_t longestBatch = 100; // each of its lines is read as a start again
    std::ostringstream notes;
    unlessRefused([&] {
        return cli::startsIn(decodeText(start.substr(0, longestBatch)), {"tiles"}, notes).size();
    });
    expectPrintable(notes.view());
}
