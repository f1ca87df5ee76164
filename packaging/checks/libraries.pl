% Looks for what the engine in a package lacks. It has no home folder, so it can load nothing later.
% This is read together with src/prolog/engine/.

report_missing :-
    findall(Predicate, missing(Predicate), Found),
    sort(Found, Missing),
    print(Missing).

% Each predicate that the guard offers is called with many kinds of arguments.
missing(Predicate) :-
    offered(Library, Goal),
    term_variables(Goal, Arguments),
    apply:maplist(user:sample, Arguments),
    catch(ignore(call_with_inference_limit(Library:Goal, 1000, _)), Error, true),
    subsumes_term(error(existence_error(procedure, _), _), Error),
    Error = error(existence_error(_, Predicate), _).
% Statewalk's own clauses are read, since no one run reaches them all.
missing(Module:Name/Arity) :-
    predicate_property(user:Head, number_of_rules(_)),
    \+ predicate_property(user:Head, imported_from(_)),
    clause(user:Head, Body),
    goal_in(user:Body, Module:Goal),
    Module \== program, % the user defines these
    \+ predicate_property(Module:Goal, defined),
    functor(Goal, Name, Arity).

offered(Library, Goal) :-
    harmless(Library, Predicates),
    lists:member(Name/Arity, Predicates),
    functor(Goal, Name, Arity).
offered(Library, Goal) :-
    takes_goals(Library, Patterns),
    lists:member(Pattern, Patterns),
    Pattern =.. [Name|Modes],
    apply:maplist(user:argument_for, Modes, Arguments),
    Goal =.. [Name|Arguments].

argument_for(?, _) :- !.
argument_for(_, user:anything).

anything.
anything(_).
anything(Same, Same).
anything(<, _, _).
anything(_, _, Same, Same).

sample(_).
sample(Term) :- lists:member(Term, [1, a, [], [2, 1], [a-1, b-2], count, max(_), set(_)]).

goal_in(Body, Found) :-
    strip_module(Body, Module, Goal),
    callable(Goal),
    Goal \= _:_,
    (   Found = Module:Goal
    ;   predicate_property(Module:Goal, meta_predicate(Modes)),
        arg(Place, Modes, 0),
        arg(Place, Goal, Inner),
        goal_in(Module:Inner, Found)
    ).
