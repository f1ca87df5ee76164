#include "prolog/fault_sentences.h"

#include "text/message.h"

#include <map>

namespace statewalk::prolog {
namespace {

using Sentences = std::map<std::string, const char*>;

/// What can go wrong in any program.
Sentences onPrograms() {
    return {
        {"undefined", sayLater("Nothing defines %1/%2. Check the spelling, or add a rule for it.")},
        {"other_arity", sayLater("Nothing defines %1/%2. There is a %1 with a different number of "
                                 "arguments, so count the arguments here.")},
        {"not_offered", sayLater("Statewalk does not offer %1/%2. It offers only a part of Prolog, "
                                 "so that a file cannot do any harm.")},
        {"stream", sayLater("A program can write only to the screen, and not to %1.")},
        {"module_prefix", sayLater("Statewalk does not run a goal with a module's name and a colon "
                                   "in front, such as %1. To begin a rule's body, write :- .")},
        {"other_file", sayLater("A program cannot load another file, as %1 would. Copy that file's "
                                "clauses into this one.")},
        {"format_directive", sayLater("Statewalk does not offer one of the ~ codes in %1.")},
        {"reserved",
         sayLater("This line would define %1/%2, which is part of Prolog. Does the line before end "
                  "with a full stop where it needs a comma, or is a :- missing?")},
        {"not_a_clause",
         sayLater("%1 is neither a fact nor a rule. Both begin with a name in small letters.")},
        {"no_space", sayLater("A full stop needs a space or a new line after it.")},
        {"not_a_goal", sayLater("%1 stands where Prolog expects something to do or to check.")},
        {"constraints", sayLater("Statewalk does not offer the library %1. Calculate with is, and "
                                 "compare with < and >.")},
        {"directive_failed", sayLater("The directive %1 failed.")},
        {"no_value", sayLater("A variable here has no value yet. Give it one first, and calculate "
                              "or compare with it afterwards.")},
        {"not_a_number", sayLater("Prolog cannot calculate with %1, because it is not a number. A "
                                  "variable must begin with a capital letter.")},
        {"wrong_type", sayLater("Prolog expected a value of the type %1 here, but found %2.")},
        {"zero_divisor", sayLater("This divides by zero.")},
        {"memory", sayLater("The rules ran out of memory. Look for a rule that calls itself for "
                            "ever, or that has endless answers.")},
        {"unreadable", sayLater("That is not a Prolog term. Check its brackets and commas.")}};
}

/// Text that is good Prolog, but was probably not meant.
Sentences onSlips() {
    return {
        {"singleton", sayLater("The variable %1 appears only once in this clause. Check its "
                               "spelling, or write _ if its value does not matter.")},
        {"changed_variable", sayLater("A variable never changes its value. Give the new value a "
                                      "new name, as in M is N + 1.")},
        {"sum_not_worked_out",
         sayLater(
             "The sign %1 does not calculate. To work out a sum, write is, as in M is N + 1.")},
        {"sum_not_compared", sayLater("The sign %1 does not calculate. To compare a sum with a "
                                      "number, write =:= for equal, or =\\= for not equal.")},
        {"sum_in_state", sayLater("A sum in the new state is not worked out. Put a variable there, "
                                  "and give it a value with is, as in M is N + 1.")},
        {"unused_arity", sayLater("Nothing uses this line, because it has the wrong number of "
                                  "arguments. Here, %1 needs %2.")},
        {"unused_name", sayLater("Nothing uses this line. If you meant %1, correct the spelling.")},
        {"goal_shape", sayLater("The goal %1 has a different number of parts from the start %2, so "
                                "it may never be reached.")},
        {"quoted_name", sayLater("%1 is in double quotes, so it stands for a list of numbers. "
                                 "Write a name in single quotes.")},
        {"placeholder", sayLater("%1 only shows where something of yours belongs. Replace it.")},
        {"mixed_costs", sayLater("Some step rules have a cost as their fourth argument, and some "
                                 "do not. Give a cost to all of them, or to none.")},
        {"estimate_arity",
         sayLater(
             "In your own puzzle, a heuristic has three arguments: estimate(Name, State, H).")}};
}

/// What can be wrong with the answers of a puzzle's rules.
Sentences onPuzzles() {
    return {
        {"changes_facts", sayLater("A puzzle's rules cannot use assert or retract, because they "
                                   "must always give the same answers. Statewalk remembers the "
                                   "states that it has seen, so the rules need not.")},
        {"halted", sayLater("A puzzle's rules must not call halt.")},
        {"cyclic", sayLater("From %2, this makes a term that contains itself, as X = f(X) does. "
                            "Use a new variable for the new value.")},
        {"unbound_state", sayLater("From %2, this leads to %1, where a variable has no value. "
                                   "Every part of the new state needs one. To try several values, "
                                   "use member, as in member(Place, [door, window]).")},
        {"unbound_move", sayLater("From %2, this gives the move %1, where a variable has no value. "
                                  "The name of a move must begin with a small letter.")},
        {"unbound_start",
         sayLater(
             "The start %1 has a variable with no value. A name must begin with a small letter.")},
        {"typed_variable", sayLater("It has a variable in it. A name must begin with a small "
                                    "letter, or stand in single quotes.")},
        {"bad_cost",
         sayLater(
             "From %2, this gives the cost %1. A cost must be a number that is not negative.")},
        {"cost_not_worked_out", sayLater("From %2, this gives the cost %1. A cost must be a "
                                         "number. To work out a sum, use is.")},
        {"bad_estimate", sayLater("For %2, this gives the estimate %1. An estimate must be a "
                                  "number that is not negative.")},
        {"estimate_not_worked_out", sayLater("For %2, this gives the estimate %1. An estimate must "
                                             "be a number. To work out a sum, use is.")},
        {"no_estimate",
         sayLater("The estimate %1 gives no value for %2. It needs one for every state.")},
        {"bad_shape",
         sayLater(
             "%1 is not a shape. Write box(Name, X, Y, Width, Height, Colour), with a label at the "
             "end if you like. The other kinds are oval, cup, boat, person, text and line.")},
        {"bad_measure", sayLater("In the shape %2, %1 stands where a number or a sum belongs. It "
                                 "must come to at most a million.")},
        {"negative_size", sayLater("The shape %1 has a width or a height below 0.")},
        {"bad_colour", sayLater("%1 is not a colour. Use red, orange, yellow, green, blue, purple, "
                                "pink, brown, grey, black, white, water or a whole number.")},
        {"many_shapes", sayLater("For %2, draw gives more than %1 shapes, which is the limit.")},
        {"unnamed_estimate",
         sayLater(
             "The first argument of estimate is its name, and must begin with a small letter.")},
        {"changeable", sayLater("The rules gave different answers for the same state. They must "
                                "not use random numbers.")}};
}

} // namespace

const char* sentencesFor(const std::string& kind) {
    static const Sentences all = [] {
        Sentences sentences = onPrograms();
        sentences.merge(onSlips());
        sentences.merge(onPuzzles());
        return sentences;
    }();
    const auto found = all.find(kind);
    return found != all.end() ? found->second : sayLater("Prolog reports an error: %1.");
}

} // namespace statewalk::prolog
