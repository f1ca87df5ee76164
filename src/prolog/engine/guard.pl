% The guard. Every goal of a user's program passes through guarded/2 before it can run.
%
% A goal is either one that allowed.pl or stand_ins.pl lists, or it is renamed, so that it can only
% mean a predicate of the user's own. So whatever is not listed, such as open/3, does not exist.

:- dynamic own/2.        % own(Name, Arity): the program defines or declares this predicate
:- dynamic called/2.     % called(Name, Arity): a clause that was just guarded calls it

own_prefix('own ').

% renamed(+Goal, -Renamed): the user's own predicate of that name.
renamed(Goal, program:Renamed) :-
    Goal =.. [Name|Arguments],
    own_prefix(Prefix),
    atom_concat(Prefix, Name, OwnName),
    Renamed =.. [OwnName|Arguments].

original_name(OwnName, Name) :-
    atom(OwnName),
    own_prefix(Prefix),
    atom_concat(Prefix, Name, OwnName).

guarded(Goal, user:call_guarded(Goal)) :- var(Goal), !.
guarded(Goal, _) :- \+ callable(Goal), !, throw(error(type_error(callable, Goal), _)).
guarded(Module:Goal, _) :- !, throw(fault(module_prefix, [shown(Module:Goal)])).
guarded(!, !) :- !.
guarded((A0, B0), (A, B)) :- !, guarded(A0, A), guarded(B0, B).
guarded((A0 ; B0), (A ; B)) :- !, guarded(A0, A), guarded(B0, B).
guarded('|'(A0, B0), (A ; B)) :- !, guarded(A0, A), guarded(B0, B).
guarded((A0 -> B0), (A -> B)) :- !, guarded(A0, A), guarded(B0, B).
guarded((A0 *-> B0), (A *-> B)) :- !, guarded(A0, A), guarded(B0, B).
guarded(\+ A0, \+ A) :- !, guarded(A0, A).
guarded(Goal, Safe) :-
    functor(Goal, Name, Arity),
    (   \+ own(Name, Arity), built_in(Goal, Call)
    ->  Safe = (Call, true) % the clause stays on the stack, so that an error can name its line
    ;   renamed(Goal, Safe),
        (called(Name, Arity) -> true ; assertz(called(Name, Arity)))
    ).

built_in(Goal, user:StandIn) :- stand_in(Goal, StandIn), !.
built_in(Goal, user:call_guarded(Closure, Extra)) :- Goal =.. [call, Closure|Extra], !.
built_in(Goal, Library:Goal) :-
    functor(Goal, Name, Arity),
    harmless(Library, Predicates),
    memberchk(Name/Arity, Predicates),
    !,
    load_library(Library).
built_in(Goal, Library:Safe) :-
    Goal =.. [Name|Arguments],
    same_size(Arguments, Modes),
    Pattern =.. [Name|Modes],
    takes_goals(Library, Patterns),
    memberchk(Pattern, Patterns),
    !,
    load_library(Library),
    guarded_arguments(Modes, Arguments, SafeArguments),
    Safe =.. [Name|SafeArguments].

same_size(List, Other) :- length(List, Size), length(Other, Size).

load_library(system) :- !.
load_library(Library) :- module_property(Library, file(_)), !.
load_library(Library) :- use_module(library(Library), []).

guarded_arguments([], [], []).
guarded_arguments([Mode|Modes], [Argument|Arguments], [Safe|Safes]) :-
    guarded_argument(Mode, Argument, Safe),
    guarded_arguments(Modes, Arguments, Safes).

guarded_argument(?, Argument, Argument) :- !.
guarded_argument(0, Goal, Safe) :- !, guarded(Goal, Safe).
guarded_argument(Extra, Closure, Safe) :-
    callable(Closure),
    functor(Closure, Name, Given),
    Arity is Given + Extra,
    own(Name, Arity),
    !,
    renamed(Closure, Safe).
guarded_argument(_, Closure, user:apply_guarded(Closure)).

% Goals that are only known once the program runs.

call_guarded(Goal) :-
    must_be_bound(Goal),
    guarded(Goal, Safe),
    call(Safe).

call_guarded(Closure, Extra) :-
    must_be_bound(Closure),
    (callable(Closure) -> true ; throw(error(type_error(callable, Closure), _))),
    Closure =.. Start,
    joined(Start, Extra, Whole),
    Goal =.. Whole,
    call_guarded(Goal).

apply_guarded(Closure, A) :- call_guarded(Closure, [A]).
apply_guarded(Closure, A, B) :- call_guarded(Closure, [A, B]).
apply_guarded(Closure, A, B, C) :- call_guarded(Closure, [A, B, C]).
apply_guarded(Closure, A, B, C, D) :- call_guarded(Closure, [A, B, C, D]).

must_be_bound(Term) :- (var(Term) -> throw(error(instantiation_error, _)) ; true).

joined([], List, List).
joined([Item|Items], List, [Item|Rest]) :- joined(Items, List, Rest).

% own_head(+Head, -Renamed): a head that the user may define, or whose clauses they may see.
own_head(Head, Renamed) :-
    must_be_bound(Head),
    (   Head = _:_
    ->  throw(fault(module_prefix, [shown(Head)]))
    ;   callable(Head), Head \= [_|_]
    ->  functor(Head, Name, Arity),
        (reserved(Name, Arity) -> throw(fault(reserved, [Name, Arity])) ; renamed(Head, Renamed))
    ;   throw(fault(not_a_clause, [shown(Head)]))
    ).

% A clause for one of these is nearly always a slip, such as a full stop in place of a comma.
reserved(Name, 2) :-
    memberchk(Name, [',', ;, '|', ->, *->, :-, =>, =, \=, ==, \==, is, <, >, =<, >=, =:=, =\=]).
reserved(\+, 1).
reserved(!, 0).
reserved(true, 0).
