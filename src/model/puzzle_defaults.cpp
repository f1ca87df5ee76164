// What a puzzle does wherever it does not say otherwise.

#include "model/move_list.h"
#include "model/plain_stage.h"
#include "model/plain_storyboard.h"
#include "model/puzzle.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <algorithm>
#include <limits>
#include <ranges>

namespace statewalk {
namespace {

/// The first few of some items as "a, b, c", with dots if there are more.
std::string listSome(const auto& items, const auto& write) {
    constexpr std::size_t mostListed = 12;
    return join(items | std::views::take(mostListed), ", ", write) +
           (items.size() > mostListed ? ", ..." : "");
}

/// Text in a form in which letter case and spaces make no difference.
std::string withoutCaseOrSpaces(std::string_view text) {
    std::string plain = lowerCase(text);
    std::erase_if(plain,
                  [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; });
    return plain;
}

/// The state that the text names, or `usual` if there is no text. Throws InputError.
State findWrittenState(const Puzzle& puzzle, const std::string& bytes, State usual) {
    const std::string text(trimmed(decodeText(bytes)));
    if (text.empty()) return usual;
    std::optional<State> exact;
    std::vector<State> alike;
    puzzle.forEachState([&, wanted = withoutCaseOrSpaces(text)](State state) {
        const std::string written = puzzle.writeState(state);
        if (written == text) exact = state;
        if (withoutCaseOrSpaces(written) == wanted) alike.push_back(state);
        return !exact;
    });
    if (exact || alike.size() == 1) return exact ? *exact : alike.front();
    throw InputError(
        say("%1 is not a state that this puzzle can reach. A state is written like this: %2",
            quote(text), puzzle.writeState(usual)));
}

/// Takes the tokens of a move's name, if they stand next. It may take some even if they do not.
bool takeName(Scanner& scanner, const std::string& name) {
    Scanner wanted(name);
    while (!wanted.atEnd())
        if (!scanner.take().is(lowerCase(wanted.take().text))) return false;
    return true;
}

/// Takes the tokens of the longest move name that comes next, since one name may be the beginning
/// of another.
bool takeNamedMove(Scanner& scanner, const std::vector<std::pair<std::string, Move>>& longestFirst,
                   std::vector<Move>& moves) {
    for (const auto& [name, move] : longestFirst) {
        Scanner ahead = scanner;
        if (!takeName(ahead, name)) continue;
        scanner = ahead;
        moves.push_back(move);
        return true;
    }
    return false;
}

} // namespace

Setup Puzzle::setup() const {
    return {kindName(), writeState(start()), hasOneGoal() ? writeState(goal()) : ""};
}

PuzzlePtr Puzzle::withEndsOf(const Setup& setup) const {
    if (!hasOneGoal() && !trimmed(setup.goal).empty())
        throw InputError(say("This puzzle's goal cannot be changed. %1", goalInWords()));
    const State first = blaming(say("The start cannot be read."),
                                [&] { return findWrittenState(*this, setup.start, start()); });
    const State last = blaming(say("The goal cannot be read."), [&] {
        // The usual goal is read even where the start cannot reach it.
        return hasOneGoal() && setup.goal == writeState(goal())
                   ? goal()
                   : findWrittenState(*this, setup.goal, goal());
    });
    return between(first, last);
}

std::unique_ptr<Stage> Puzzle::stage() const {
    return makePlainStage(shared_from_this());
}

std::unique_ptr<Storyboard> Puzzle::storyboard() const {
    return makePlainStoryboard(shared_from_this());
}

State Puzzle::shuffled(Difficulty difficulty, Random& random) const {
    return pickByDistance(*this, explored().states, explored().predecessors, difficulty, random);
}

void Puzzle::predecessors(State state, std::vector<Step>& steps) const {
    if (!explored().complete) return SearchProblem::predecessors(state, steps);
    const auto found = explored().predecessors.find(state);
    steps = found == explored().predecessors.end() ? std::vector<Step>() : found->second;
}

double Puzzle::stateCount() const {
    return explored().complete ? static_cast<double>(explored().states.size())
                               : std::numeric_limits<double>::infinity();
}

void Puzzle::forEachState(const std::function<bool(State)>& visit) const {
    for (const State state : explored().states)
        if (!visit(state)) return;
}

std::vector<Move> Puzzle::readMoves(std::string_view text) const {
    std::vector<std::pair<std::string, Move>> names;
    for (const Move move : explored().moves)
        names.emplace_back(writeMove(move), move);
    std::ranges::stable_sort(names, std::greater(),
                             [](const auto& name) { return name.first.size(); });
    return readMoveList(text, {.take =
                                   [&](Scanner& scanner, std::vector<Move>& moves) {
                                       return takeNamedMove(scanner, names, moves);
                                   },
                               .isTitle = [](const Tokens&) { return false; },
                               .advice = explainMoves()});
}

std::string Puzzle::successorOrder() const {
    if (!explored().movesAscend) return say("as the board offers the moves");
    return listSome(explored().moves, [this](Move move) { return writeMove(move); });
}

std::string Puzzle::whyIllegal(State state, Move move) const {
    return say("The move %1 cannot be made from %2.", writeMove(move), writeState(state));
}

std::string Puzzle::explainMoves() const {
    return say("A move is one of these: %1.",
               listSome(explored().moves, [this](Move move) { return writeMove(move); }));
}

std::string Puzzle::describeMove(State /*before*/, Move move) const {
    return writeMove(move);
}

std::string Puzzle::goalInWords() const {
    if (hasOneGoal()) return {};
    std::vector<State> goals;
    std::ranges::copy_if(explored().states, std::back_inserter(goals),
                         [this](State state) { return isGoal(state); });
    if (goals.empty()) return say("Reach a goal. None has been found from this start.");
    return say("Reach any of these: %1.",
               listSome(goals, [this](State state) { return writeState(state); }));
}

PreferredSearch Puzzle::preferredSearch() const {
    const Heuristic usual = heuristic();
    return {usual.admissible ? "astar" : "ucs", usual.name};
}

} // namespace statewalk
