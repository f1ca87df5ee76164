#include "puzzles/catalog.h"

#include "model/incomplete_setup.h"
#include "puzzles/custom/kind.h"
#include "puzzles/graph/kind.h"
#include "puzzles/hanoi/kind.h"
#include "puzzles/maze/kind.h"
#include "puzzles/own_heuristics.h"
#include "puzzles/queens/kind.h"
#include "puzzles/tiles/kind.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk {
namespace {

/// Empty if the setup can be read.
std::optional<std::string> faultIn(const Setup& setup) {
    try {
        makePuzzle(setup);
    } catch (const IncompleteSetup&) {
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

struct Candidate {
    Setup setup;
    Likeness likeness = Likeness::Faint;
};

Candidate candidateFor(const PuzzleKind& kind, std::string_view bytes, std::string_view text) {
    Candidate candidate{{kind.name}};
    (kind.map ? candidate.setup.source : candidate.setup.start) = bytes;
    if (kind.resembles) candidate.likeness = kind.resembles(text);
    // Many texts can be read as a map, but hardly any is a start by chance.
    if (!kind.map && candidate.likeness != Likeness::None && !faultIn(candidate.setup))
        candidate.likeness = Likeness::Certain;
    return candidate;
}

/// A puzzle that is written in Prolog has its heuristics among its rules.
bool takesHeuristicFile(const PuzzleKind& kind) {
    return kind.heuristicTemplate && !kind.writtenInProlog;
}

PuzzleKind completed(PuzzleKind kind) {
    if (takesHeuristicFile(kind))
        kind.options.push_back(
            {.name = heuristicFileOption,
             .placeholder = "PATH",
             .help = say("your own heuristics, in Prolog: estimate(Name, State, Goal, H)"),
             .title = say("Your own heuristics"),
             .shapesState = false,
             .namesFile = true});
    if (kind.examples.empty()) kind.examples.push_back({kind.title, {kind.name}});
    return kind;
}

std::vector<PuzzleKind>& allKinds() {
    static std::vector<PuzzleKind> kinds = [] {
        std::vector<PuzzleKind> listed{
            tiles::kind(),  // The window opens on the first.
            hanoi::kind(),  //
            queens::kind(), //
            maze::kind(),   //
            graph::kind(),  //
            custom::kind(), //
        };
        std::ranges::transform(listed, listed.begin(), completed);
        return listed;
    }();
    return kinds;
}

} // namespace

const std::vector<PuzzleKind>& catalog() {
    return allKinds();
}

void addToCatalog(PuzzleKind kind) {
    allKinds().push_back(completed(std::move(kind)));
}

const PuzzleKind& findKind(std::string_view name) {
    for (const PuzzleKind& kind : catalog())
        if (kind.name == lowerCase(name)) return kind;
    throw InputError(say("There is no puzzle called %1. Choose from: %2.", quote(name),
                         join(catalog(), ", ", &PuzzleKind::name)));
}

PuzzlePtr makePuzzle(const Setup& setup) {
    const PuzzleKind& kind = findKind(setup.kind);
    return takesHeuristicFile(kind) && setup.options.contains(heuristicFileOption)
               ? makeWithOwnHeuristics(kind, setup)
               : kind.make(setup);
}

std::vector<Setup> possibleSetups(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    if (trimmed(text).empty()) throw InputError(say("The file is empty."));
    std::vector<Candidate> candidates;
    Likeness best = Likeness::Faint;
    for (const PuzzleKind& kind : catalog())
        best = std::max(best, candidates.emplace_back(candidateFor(kind, bytes, text)).likeness);

    // The readers of starts take a maze's walls for comments, and a table's header for a title.
    const auto isMap = [](const Candidate& candidate) { return !candidate.setup.source.empty(); };
    const bool certainlyMap = std::ranges::any_of(candidates, [&](const Candidate& candidate) {
        return isMap(candidate) && candidate.likeness == Likeness::Certain;
    });

    std::vector<Setup> setups;
    std::optional<std::string> firstFault;
    for (Candidate& candidate : candidates) {
        if (candidate.likeness != best || (certainlyMap && !isMap(candidate))) continue;
        const auto fault = faultIn(candidate.setup);
        if (!fault) setups.push_back(std::move(candidate.setup));
        if (!firstFault) firstFault = fault;
    }
    if (!setups.empty()) return setups;
    if (firstFault && best != Likeness::Faint) throw InputError(*firstFault);
    throw InputError(say("The text does not look like a start or a map for any of these: %1.",
                         join(catalog(), ", ", &PuzzleKind::title)));
}

} // namespace statewalk
