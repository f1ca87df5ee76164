#include "session/problems.h"

#include "model/incomplete_setup.h"
#include "model/random.h"
#include "puzzles/catalog.h"
#include "text/message.h"
#include "text/strings.h"

#include <QRandomGenerator>

namespace statewalk {
namespace {

PuzzlePtr makeOrStandIn(const Setup& setup) {
    try {
        return makePuzzle(setup);
    } catch (const IncompleteSetup& incomplete) {
        return incomplete.standIn();
    }
}

Setup withDefaultGoal(Setup setup, const std::string& defaultGoal) {
    if (setup.goal.empty() && std::ranges::count(findKind(setup.kind).goalNames, defaultGoal) > 0)
        setup.goal = defaultGoal;
    return setup;
}

} // namespace

bool isWrittenInProlog(const Puzzle& puzzle) {
    const auto kind = std::ranges::find(catalog(), puzzle.kindName(), &PuzzleKind::name);
    return kind != catalog().end() && kind->writtenInProlog;
}

bool isStandIn(const Puzzle& puzzle) {
    return !puzzle.isLoaded() || (!std::ranges::all_of(puzzle.faults(), &SourceFault::warning) &&
                                  isWrittenInProlog(puzzle));
}

std::string whyStandIn(const Puzzle& puzzle) {
    if (!puzzle.isLoaded()) return say("Prolog is reading the rules.");
    return puzzle.goalInWords(); // the editor names the fault
}

bool isReadable(const Setup& setup) {
    try {
        return makeOrStandIn(setup) != nullptr;
    } catch (const InputError&) {
        return false;
    }
}

std::optional<std::string> whyTooLarge(const Puzzle& puzzle) {
    Setup setup = puzzle.setup();
    for (const PuzzleOption& option : findKind(setup.kind).options) {
        const auto& allowed = option.inWindow;
        const std::string& value = setup.options[option.name];
        if (!allowed.empty() && std::ranges::count(allowed, value, &OptionValue::value) == 0)
            return say("The window shows from %1 to %2, and this has %3. The console program, "
                       "statewalk-cli, can work with it.",
                       allowed.front().title, allowed.back().title, value);
    }
    return {};
}

PuzzlePtr makeForWindow(const Setup& setup, const std::string& defaultGoal) {
    PuzzlePtr puzzle = makeOrStandIn(withDefaultGoal(setup, defaultGoal));
    if (const auto reason = whyTooLarge(*puzzle)) throw InputError(*reason);
    return puzzle;
}

PuzzlePtr makeWorthPlaying(const Setup& setup, const std::string& defaultGoal) {
    PuzzlePtr puzzle = makeForWindow(setup, defaultGoal);
    const bool spoiltByDefaultGoal =
        withDefaultGoal(setup, defaultGoal) != setup && puzzle->obstacle();
    if (isWrittenInProlog(*puzzle)) return puzzle; // its author chose the start
    if (setup.start.empty() && (spoiltByDefaultGoal || puzzle->isGoal(puzzle->start())))
        return withShuffledStart(*puzzle, Difficulty::Medium);
    return puzzle;
}

PuzzlePtr firstOfKind(const PuzzleKind& kind, const std::string& defaultGoal) {
    const Setup& example = kind.examples.front().setup;
    const Setup plain = withDefaultGoal({kind.name}, defaultGoal);
    return plain.goal.empty() || plain.goal == example.goal
               ? makeOrStandIn(example)
               : makeWorthPlaying({kind.name}, defaultGoal);
}

PuzzlePtr withStartText(const Puzzle& puzzle, const std::string& text,
                        const std::string& defaultGoal) {
    if (trimmed(text).empty()) throw InputError(say("There is no start: the text is empty."));
    Setup setup = puzzle.setup();
    setup.start = text;
    const bool severalLines = trimmed(text).find('\n') != std::string_view::npos;
    // Only Prolog can tell whether a text is a state, and the window cannot wait for that.
    if (isWrittenInProlog(puzzle)) {
        if (findKind(setup.kind).resembles(text) != Likeness::None)
            return withSourceText(puzzle, text);
        if (severalLines) throw InputError(say("The text is neither a start nor rules in Prolog."));
    }
    if (isReadable(setup)) return makeForWindow(setup, defaultGoal);
    if (findKind(setup.kind).map)
        return severalLines ? withSourceText(puzzle, text) : makeForWindow(setup, defaultGoal);

    setup.goal.clear();
    for (const PuzzleOption& option : findKind(setup.kind).options)
        if (option.shapesState) setup.options.erase(option.name);
    if (!isReadable(setup))
        for (const PuzzleKind& other : catalog())
            if (!other.map && isReadable({other.name, text}))
                throw InputError(
                    say("That looks like a start for %1. Choose that puzzle first.", other.title));
    return makeForWindow(setup, defaultGoal);
}

PuzzlePtr withSourceText(const Puzzle& puzzle, const std::string& text) {
    if (trimmed(text).empty()) throw InputError(say("The text is empty."));
    Setup setup{.kind = puzzle.kindName(), .options = puzzle.setup().options, .source = text};
    setup.options.erase("with"); // clauses that were added to one program do not suit another
    return makeForWindow(setup);
}

PuzzlePtr withOption(const Puzzle& puzzle, const PuzzleOption& option, const std::string& value,
                     const std::string& defaultGoal) {
    Setup setup = puzzle.setup();
    setup.options[option.name] = value;
    if (option.shapesState) setup.start = setup.goal = {};
    return makeWorthPlaying(setup, defaultGoal);
}

PuzzlePtr withShuffledStart(const Puzzle& puzzle, Difficulty difficulty) {
    Random random(QRandomGenerator::global()->generate64());
    return puzzle.startingAt(puzzle.shuffled(difficulty, random));
}

} // namespace statewalk
