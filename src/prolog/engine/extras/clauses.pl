% What bridge.pl needs to know about a program's clauses and names. Nothing here runs them.

% usual_words(Meaning, Words): how course files call things. A name has the meaning if one of the
% words between its underscores is listed.
usual_words(move, [move, moves, mov, s, succ, successor, arc, edge, next, action, act, transition,
                   operator, oper, step]).
usual_words(neighbours, [neighbours, neighbors, successors, children]).
usual_words(start, [start, initial, init, inicial, initialstate, startstate]).
usual_words(goal, [goal, final, target, solved, goalstate, finalstate]).
usual_words(safety, [safe, legal, valid, good, ok, allowed]).
usual_words(danger, [unsafe, illegal, invalid, bad, forbidden, danger, dangerous, not]).
usual_words(search, [path, solve, search, plan]).
usual_words(aside, [write, writeln, print, format, show, display, tab, member, memberchk, visited,
                    assert, asserta, assertz, retract]).

is_named(Meaning, Name) :-
    atom(Name),
    downcase_atom(Name, Small),
    atomic_list_concat(Parts, '_', Small),
    usual_words(Meaning, Words),
    item_of(Parts, Part), memberchk(Part, Words),
    !.

% source_rule(-Head, -Goals): a clause as the user wrote it. A fact has no goals.
source_rule(Head, Goals) :-
    own(Name, Arity),
    functor(Head, Name, Arity),
    own_clause(Head, Body, _),
    conjuncts(Body, Goals).

is_defined(Goal) :- callable(Goal), functor(Goal, Name, Arity), own(Name, Arity).

is_rule(Goal) :- \+ \+ source_rule(Goal, [_|_]).

is_recursive(Goal) :-
    is_defined(Goal),
    functor(Goal, Name, Arity), functor(Head, Name, Arity),
    \+ \+ (source_rule(Head, Body), item_of(Body, Call), same_predicate(Call, Head)).

same_predicate(A, B) :- callable(A), callable(B), functor(A, Name, Arity), functor(B, Name, Arity).

% reached(+Goals, +Known, -Predicates): the user's predicates that the goals may come to call.
reached(Goals, Known, Predicates) :-
    (   part_of(Goals, Goal), is_defined(Goal), functor(Goal, Name, Arity),
        \+ memberchk(Name/Arity, Known)
    ->  functor(Head, Name, Arity),
        findall(Body, (source_rule(Head, Body), Body \== []), Bodies),
        reached([Goals|Bodies], [Name/Arity|Known], Predicates)
    ;   Predicates = Known
    ).

conjuncts(Body, Goals) :-
    (   Body == true -> Goals = []
    ;   nonvar(Body), Body = (First, Rest) -> Goals = [First|More], conjuncts(Rest, More)
    ;   Goals = [Body]
    ).

conjunction([Goal], Goal) :- !.
conjunction([Goal|Goals], (Goal, Rest)) :- conjunction(Goals, Rest).

% Terms

% Whether two terms could be states of one puzzle.
alike(A, B) :- atomic(A), !, atomic(B).
alike(A, B) :- compound(A), compound(B), same_predicate(A, B).

part_of(Term, Term).
part_of(Term, Part) :- compound(Term), arg(_, Term, Argument), part_of(Argument, Part).

shares(A, B) :-
    term_variables(A, InA), term_variables(B, InB),
    item_of(InA, X), item_of(InB, Y), X == Y,
    !.

kept([], _, []).
kept([Item|Items], Test, Kept) :-
    (call(Test, Item) -> Kept = [Item|Rest] ; Kept = Rest),
    kept(Items, Test, Rest).

arguments_at([], _, []).
arguments_at([Place|Places], Arguments, [Argument|Rest]) :-
    once(numbered(Arguments, 1, Place, Argument)),
    arguments_at(Places, Arguments, Rest).

values_for(_, [], []).
values_for(Key, [Key-Value|Pairs], [Value|Values]) :- values_for(Key, Pairs, Values).
