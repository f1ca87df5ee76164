% Guesses the start and the goal, for bridge.pl.

% The start. In guess(Reason, Name, State, Source), Source says where a goal may be found too.

start_guess(Given, guess(given, start, State, none)) :-
    Given \== "", !,
    catch(typed_term(Given, State), _, fail).
start_guess(_, guess(given, start, State, none)) :- own(start, 1), !, answer(start(State)).
start_guess(_, Guess) :- new_start(Guess), Guess = guess(_, _, State, _), ground(State).

new_start(guess(named, Name, State, call(Goal))) :-
    named_call(start, Name, State, Goal),
    once(answer(Goal)).
new_start(guess(query, Name, State, terms(Later))) :-
    query(Goal),
    Goal =.. [Name|Arguments],
    once(may_search(Goal)),
    joined(_, [State|Later], Arguments),
    State \== [].
new_start(guess(fact, Name, State, terms(Later))) :-
    own(Name, Arity), Name == state,
    functor(Head, Name, Arity),
    findall(Head, own_clause(Head, true, _), [State|Later]).
new_start(guess(comment, Name, State, terms(Later))) :-
    findall(Term, (query(Term), \+ is_defined(Term), functor(Term, state, _)), Terms),
    joined(_, [State|Later], Terms),
    functor(State, Name, _).
new_start(guess(listed, Name, State, last(Last))) :-
    own(Name, 2), sub_atom(Name, _, _, _, state),
    Goal =.. [Name, 3, Listed],
    answers(Listed, Goal, [State|Later]),
    joined(_, [Last], Later).

may_search(Goal) :- is_recursive(Goal).
may_search(Goal) :-
    source_rule(Head, Body), same_predicate(Head, Goal), item_of(Body, Call), is_recursive(Call).
may_search(Goal) :- \+ is_defined(Goal), functor(Goal, Name, _), is_named(search, Name).

named_call(Part, Name, State, Goal) :-
    item_of([[State], [_, State]], Arguments),
    length(Arguments, Arity),
    own(Name, Arity), is_named(Part, Name),
    Goal =.. [Name|Arguments].

query_in(_, Goal) :- source_rule(_, Body), settled(Body), item_of(Body, Goal), compound(Goal).
query_in(Text, Goal) :-
    split_string(Text, "\n", " \t", Lines),
    item_of(Lines, Line),
    once((item_of(["?-", ": ", "%"], Mark), sub_string(Line, _, _, Length, Mark))),
    sub_string(Line, _, Length, 0, Remark),
    split_string(Remark, "", "%> ", [Written]),
    catch(read_user_term(Written, Term, []), _, fail),
    conjuncts(Term, Body), settled(Body), item_of(Body, Goal), compound(Goal),
    \+ (source_rule(Head, _), same_predicate(Head, Goal), \+ (arg(_, Goal, Part), ground(Part))).

% Start = [0,0], path(Start) counts as path([0,0]).
settled([]).
settled([Goal|Goals]) :-
    ignore((subsumes_term(_ = _, Goal), Goal = (A = B), unify_with_occurs_check(A, B))),
    settled(Goals).

% The goal

send_goal(Way, Start) :- (goal_guess(Way, Start, Guess) -> send_guess(goal, Guess) ; true).

goal_guess(_, Start, guess(named, Name, State, call(Goal))) :-
    named_call(goal, Name, State, Goal),
    % In initial_state(Problem, S) and final_state(Problem, S), the problem must be the same.
    ignore((Goal =.. [_, Problem, _],
            Start = guess(_, _, _, call(Call)), Call =.. [_, Problem, _])).
goal_guess(way(search, Name, _, _, _, _), _, guess(search, Name, State, none)) :-
    search_rule(Head, Place, _, _, _),
    functor(Head, Name, Arity), functor(Base, Name, Arity),
    source_rule(Base, Body),
    \+ (item_of(Body, Goal), same_predicate(Goal, Base)),
    arg(Place, Base, State), nonvar(State),
    \+ (arg(Other, Base, Copy), Other \== Place, Copy == State).
goal_guess(_, guess(Reason, Name, Start, terms(Later)), guess(Reason, Name, State, none)) :-
    item_of(Later, State),
    alike(Start, State), \+ subsumes_term(State, Start), State \== [Start].
goal_guess(_, guess(listed, Name, _, last(State)), guess(listed, Name, State, none)).
