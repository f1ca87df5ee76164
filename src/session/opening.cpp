#include "session/opening.h"

#include "puzzles/catalog.h"
#include "session/problems.h"
#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk {
namespace {

Likeness likenessToKind(const char* kind, const std::string& text) {
    return findKind(kind).resembles(text);
}

/// One line may make sense only with the size on show, as a flat list for a 2x3 board does.
std::vector<Setup> setupsFor(const Puzzle& shown, const std::string& bytes) {
    try {
        return possibleSetups(bytes);
    } catch (const InputError&) {
        if (likenessToKind("custom", decodeText(bytes)) == Likeness::Faint)
            return {{.kind = "custom", .source = bytes}};
        Setup sized = shown.setup();
        sized.start = bytes;
        if (sized.source.empty() && firstLinesOf(decodeText(bytes)).size() == 1 &&
            isReadable(sized))
            return {sized};
        throw;
    }
}

Opening plainOpening(PuzzlePtr puzzle) {
    return {{{.puzzle = std::move(puzzle)}}};
}

/// `puzzle` is the usual reading of the map in `bytes`.
Opening openingOfMap(const PuzzlePtr& puzzle, const std::string& bytes) {
    const PuzzleKind& kind = findKind(puzzle->kindName());
    if (!kind.doubtsAbout) return plainOpening(puzzle);
    Doubts doubts = kind.doubtsAbout(bytes);
    if (doubts.questions.empty()) return plainOpening(puzzle);
    Opening opening{.switchTitle = doubts.switchTitle, .questions = join(doubts.questions, " ")};
    if (doubts.readings.empty()) doubts.readings.emplace_back();
    for (const auto& [title, options] : doubts.readings) {
        const bool usual = options.empty() && doubts.start.empty() && doubts.goals.empty();
        Setup setup{.kind = kind.name, .start = doubts.start, .options = options, .source = bytes};
        for (const std::string& goal : doubts.goals)
            setup.addGoal(goal);
        opening.readings.push_back({title, usual ? puzzle : makeForWindow(setup)});
    }
    return opening;
}

/// The kind of map that a text looks like, more than it looks like anything of the puzzle on show.
const PuzzleKind* likeliestMap(const PuzzleKind& shown, const std::string& text) {
    const auto likenessTo = [&](const PuzzleKind& kind) {
        return kind.resembles ? kind.resembles(text) : Likeness::Faint;
    };
    // Any two words could be an edge.
    const bool oneLine = trimmed(text).find('\n') == std::string_view::npos;
    Likeness best = std::max(likenessTo(shown), oneLine ? Likeness::Likely : Likeness::Faint);
    if (shown.map && best == Likeness::Certain) return &shown;
    const PuzzleKind* found = nullptr;
    for (const PuzzleKind& kind : catalog())
        if (const Likeness likeness = kind.map ? likenessTo(kind) : Likeness::None;
            likeness > best) {
            best = likeness;
            found = &kind;
        }
    return found;
}

/// Empty unless the text is rules, or a graph that the rules on show would take for more rules.
std::optional<Opening> openingOfProlog(const PuzzleKind& shown, const std::string& bytes) {
    const std::string text = decodeText(bytes);
    const Likeness asRules = likenessToKind("custom", text);
    const Setup graph{.kind = "graph", .source = bytes};
    if (asRules == Likeness::None) {
        // One line without braces may well be a state, even a matrix such as [[0,1],[1,0]].
        const bool likeState = trimmed(text).find_first_of("\n{") == std::string_view::npos;
        if (!shown.writtenInProlog || likeState || likenessToKind("graph", text) < Likeness::Likely)
            return {};
        return openingOfMap(makeForWindow(graph), bytes);
    }
    if (asRules == Likeness::Certain || (asRules == Likeness::Likely && shown.writtenInProlog) ||
        !isReadable(graph))
        return plainOpening(makeForWindow({.kind = "custom", .source = bytes}));
    Opening opening = openingOfMap(makeForWindow(graph), bytes);
    if (asRules == Likeness::Faint) return opening;
    if (!opening.questions.empty()) opening.questions += ' ';
    opening.questions += say("Its facts were read as a graph. To use its rules instead, cancel, "
                             "choose %1 and paste it again.",
                             findKind("custom").title);
    return opening;
}

} // namespace

bool mayNeedProlog(const std::string& text) {
    return text.find(").") != std::string::npos || likenessToKind("custom", text) != Likeness::None;
}

std::vector<Opening> openingsOfFile(const Puzzle& shown, const std::string& bytes,
                                    const std::string& defaultGoal) {
    std::vector<Opening> openings;
    std::optional<InputError> fault;
    for (const Setup& setup : setupsFor(shown, bytes)) {
        try {
            const bool sameKind = setup.kind == shown.kindName();
            if (findKind(setup.kind).map)
                openings.push_back(openingOfMap(sameKind ? withSourceText(shown, bytes)
                                                         : makeForWindow(setup, defaultGoal),
                                                bytes));
            else
                openings.push_back(plainOpening(sameKind ? withStartText(shown, bytes, defaultGoal)
                                                         : makeForWindow(setup, defaultGoal)));
        } catch (const InputError& error) {
            fault = error; // too large for the window
        }
    }
    if (fault && openings.empty()) throw InputError(*fault);
    return openings;
}

Opening openingOfPaste(const Puzzle& shown, const std::string& text,
                       const std::string& defaultGoal) {
    const PuzzleKind& kind = findKind(shown.kindName());
    if (auto opening = openingOfProlog(kind, text)) return *opening;
    Setup started = shown.setup();
    started.start = text;
    try {
        const PuzzlePtr puzzle = withStartText(shown, text, defaultGoal);
        return kind.map && !isReadable(started) ? openingOfMap(puzzle, text) : plainOpening(puzzle);
    } catch (const InputError&) {
        const PuzzleKind* other = likeliestMap(kind, decodeText(text));
        if (!other) throw;
        return openingOfMap(other == &kind ? withSourceText(shown, text)
                                           : makeForWindow({.kind = other->name, .source = text}),
                            text);
    }
}

} // namespace statewalk
