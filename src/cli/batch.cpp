#include "cli/batch.h"

#include "puzzles/catalog.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <algorithm>
#include <ostream>

namespace statewalk::cli {
namespace {

std::vector<BatchLine> linesWithContent(std::string_view text) {
    std::vector<BatchLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        Scanner scanner(line);
        scanner.skipMarks(",;\t");
        if (!scanner.atEnd()) lines.push_back({number, line});
    }
    return lines;
}

/// Null if the start cannot be read.
PuzzlePtr tryStart(Setup setup, std::string_view start) {
    setup.start = start;
    try {
        return makePuzzle(setup);
    } catch (const InputError&) {
        return nullptr;
    }
}

/// The puzzle's own reader decides: a title is what it passes over above a good start.
bool isTitle(std::string_view line, const Setup& setup) {
    const Setup example = findKind(setup.kind).examples.front().setup;
    const std::string text = std::string(line) + '\n' + example.start;
    return !findKind(setup.kind).map && !tryStart(setup, line) && tryStart(example, text) &&
           !readWholeNumber(line); // that would be read as a board's size
}

} // namespace

std::vector<BatchLine> startsIn(std::string_view text, const Setup& setup, std::ostream& notes) {
    std::vector<BatchLine> lines = linesWithContent(text);
    if (lines.empty()) throw InputError(say("The batch holds no starts."));

    // A bad goal or option is one mistake, and not one on every line.
    const auto works = [&](const BatchLine& line) { return tryStart(setup, line.text) != nullptr; };
    if (std::ranges::none_of(lines, works)) {
        makePuzzle(setup);
        return lines;
    }

    const auto first = std::ranges::find_if_not(
        lines, [&](const BatchLine& line) { return isTitle(line.text, setup); });
    for (auto title = lines.begin(); title != first; ++title)
        notes << say("Line %1, %2, is taken for a title.", title->number, quote(title->text))
              << '\n';
    lines.erase(lines.begin(), first);
    return lines;
}

} // namespace statewalk::cli
