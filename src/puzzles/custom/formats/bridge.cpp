#include "puzzles/custom/formats/bridge.h"

#include "prolog/faults.h"
#include "puzzles/unread_rules.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <map>
#include <span>

namespace statewalk::custom {
namespace {

/// Trying a guess may change what a program has asserted, so it gets an engine of its own.
prolog::Reply guessesFor(const prolog::Source& source, const std::string& start) {
    try {
        prolog::Engine engine({"bridge.pl", "bridge_ends.pl", "clauses.pl"});
        prolog::load(engine, source);
        return engine.ask("bridge(" + prolog::stringLiteral(source.text) + ',' +
                          prolog::stringLiteral(start) + ").");
    } catch (const prolog::Runaway&) {
        return {};
    }
}

/// Says why a guess was made, and what to check. %1 is the predicate that it came from.
const char* reasonFor(const prolog::Record& guess) {
    static const std::map<std::pair<std::string, std::string>, const char*> reasons{
        {{"start", "named"}, sayLater("A guess: %1 gives the start. Check that it is yours.")},
        {{"start", "query"}, sayLater("A guess: a call of %1 in the file begins here. Check it.")},
        {{"start", "fact"}, sayLater("A guess: the first %1 fact is the start. Check it.")},
        {{"start", "comment"}, sayLater("A guess: the file mentions this state first. Check it.")},
        {{"start", "listed"},
         sayLater("A guess: this is the first state that %1 lists for the size 3. Check it.")},
        {{"goal", "named"}, sayLater("A guess: %1 says which states are goals. Check it.")},
        {{"goal", "search"}, sayLater("A guess: %1 stops here. Check that it is the only goal.")},
        {{"goal", "query"}, sayLater("A guess: a call of %1 in the file ends here. Check it.")},
        {{"goal", "fact"}, sayLater("A guess: the next %1 fact is the goal. Check it.")},
        {{"goal", "comment"}, sayLater("A guess: the file mentions this state next. Check it.")},
        {{"goal", "listed"},
         sayLater("A guess: this is the last state that %1 lists for the size 3. Check it.")},
        {{"step", "search"},
         sayLater("A guess: this is how %1 makes a move. Check that no test is left out.")}};
    const auto found = reasons.find({guess[0], guess[1]});
    return found != reasons.end()
               ? found->second
               : sayLater("A guess: %1 makes the moves. Check the order of its arguments.");
}

std::string asComment(const std::string& sentences) {
    return "% " + sentences + '\n';
}

/// What else the user should know about the guessed moves.
std::string remarksOnMoves(const prolog::Reply& guesses) {
    std::string remarks;
    for (const prolog::Record& record : guesses) {
        if (record.is("costs"))
            remarks += asComment(say("The number was taken for a cost. Check that it is one."));
        if (record.is("untried"))
            remarks += asComment(say("No start was found from which these moves work."));
        if (record.is("check"))
            remarks += asComment(
                say("%1 stands outside the move, so it is called here. Check that.", record[1]));
        if (record.is("unused"))
            remarks += asComment(
                say("The moves do not call %1. If it forbids some states, add it.", record[1]));
    }
    return remarks;
}

/// One of the three things that a puzzle needs.
struct NeededPart {
    std::string name;
    std::string complaint;
    std::string advice; ///< for the skeleton
    std::string skeleton;
};

constexpr std::size_t headOfGuess = 3; // the goals of the body follow it

/// Null if the program has nothing like the part.
const prolog::Record* guessAt(const NeededPart& part, const prolog::Reply& guesses) {
    const auto guess =
        std::ranges::find_if(guesses, [&](const auto& record) { return record.is(part.name); });
    return guess == guesses.end() || guess->fields.size() <= headOfGuess ? nullptr : &*guess;
}

std::string linesFor(const NeededPart& part, const prolog::Reply& guesses) {
    const prolog::Record* guess = guessAt(part, guesses);
    if (!guess) return asComment(part.advice) + part.skeleton + '\n';
    const auto body = std::span(guess->fields).subspan(headOfGuess + 1);
    return asComment(say(reasonFor(*guess), quote((*guess)[2]))) +
           (part.name == "step" ? remarksOnMoves(guesses) : "") + (*guess)[headOfGuess] +
           (body.empty() ? "" : " :- " + join(body, ", ")) + ".\n";
}

} // namespace

void expectThreeParts(const prolog::Program& program, const std::string& start,
                      const std::string& goal) {
    std::vector<NeededPart> missing;
    if (start.empty() && !program.defines("start", 1))
        missing.push_back(
            {"start", say("The rules have no start yet. Add a fact of the form start(State)."),
             say("Write the state in which the puzzle begins."), "start(your_first_state)."});
    if (goal.empty() && !program.defines("goal", 1))
        missing.push_back(
            {"goal",
             say("The rules have no goal yet. Add a fact or a rule of the form goal(State)."),
             say("Write the state that you want to reach."), "goal(your_last_state)."});
    if (!program.defines("step", 3) && !program.defines("step", 4))
        missing.push_back({"step",
                           say("The rules have no moves yet. Add a rule of the form "
                               "step(Move, Before, After)."),
                           say("Write a move's name, the state before it and the state after it."),
                           "step(your_move, state_before, state_after)."});
    if (missing.empty()) return;

    const prolog::Reply guesses = guessesFor(program.source(), start);
    const bool onlyForPrompt = missing.size() == 3 && !program.loaded().predicates.empty() &&
                               std::ranges::none_of(missing, [&](const auto& part) {
                                   return guessAt(part, guesses) != nullptr;
                               });
    SourceFault fault{onlyForPrompt ? whyOnlyForPrompt()
                                    : join(missing, " ", &NeededPart::complaint)};
    for (const NeededPart& part : missing)
        fault.proposal += linesFor(part, guesses);
    std::vector<SourceFault> faults = program.loaded().faults;
    faults.push_back(std::move(fault));
    throw prolog::FaultyProgram(std::move(faults));
}

} // namespace statewalk::custom
