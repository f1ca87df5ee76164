% Guesses start/1, goal/1 and step/3 for a program that calls them something else.
%
% Each guess is sent with its reason, which puzzles/custom/formats/bridge.cpp puts into words.
% Moves are only ever tried forwards, and only through the guard.

:- dynamic query/1. % query(Goal): a goal in one of the program's bodies or comments

request(bridge(Text, GivenStart)) :-
    forall(query_in(Text, Goal), assertz(query(Goal))),
    findall(Start, start_guess(GivenStart, Start), Starts),
    findall(Way, way_guess(Way), Ways),
    (   item_of(Ways, Way), item_of(Starts, Start), Start = guess(_, _, State, _),
        leads_on(Way, State, Moves)
    ->  send_guess(start, Start), send_way(Way, tried, Moves), send_goal(Way, Start)
    ;   item_of(Ways, Way), plainly_moves(Way)
    ->  (item_of(Starts, Start), Start = guess(named, _, _, _) -> send_guess(start, Start) ; true),
        listed_moves(Way, Moves), send_way(Way, untried, Moves), send_goal(Way, none)
    ;   true
    ).

% The moves. In way(Reason, Name, Before, After, Others, Goals), the goals lead from Before to
% After, and Others holds the move's name, its cost, both or neither.

way_guess(way(own, step, Before, After, [], [Goal])) :-
    item_of([step(_, Before, After), step(_, Before, After, _)], Goal),
    is_defined(Goal).
way_guess(way(search, Name, Before, After, Others, Goals)) :-
    search_rule(Head, _, Before, After, Goals),
    functor(Head, Name, _),
    once((item_of(Goals, Goal), is_defined(Goal))),
    \+ is_recursive(Goal),
    Goal =.. [_|Arguments],
    findall(At, (arg(At, Goal, Argument), \+ shares(Argument, Before-After)), Places),
    arguments_at(Places, Arguments, Others),
    length(Others, Count), Count =< 2.
way_guess(way(named, move, Before, After, [Move], Goals)) :-
    Goals = [move(Before, Move), update(Before, Move, After)|Checks],
    own(move, 2), own(update, 3),
    outer_checks([move(_, _), update(_, _, _)], After, Checks).
way_guess(way(Reason, Name, Before, After, Others, [Goal|Checks])) :-
    item_of([named, shape], Reason),
    item_of([uncalled, called], Rank),
    own(Name, Arity), between(2, 4, Arity), Name \== step,
    functor(Goal, Name, Arity),
    (is_named(move, Name) -> Reason = named ; Reason = shape),
    (query(Call), same_predicate(Call, Goal) -> Rank = called ; Rank = uncalled),
    \+ is_recursive(Goal),
    state_places(Goal, From, To),
    (Reason == shape -> Rank == uncalled, is_rule(Goal) ; true),
    arg(From, Goal, Before), arg(To, Goal, After),
    Goal =.. [_|Arguments],
    findall(At, (between(1, Arity, At), At \== From, At \== To), Places),
    arguments_at(Places, Arguments, Others),
    outer_checks([Goal], After, Checks).

way_guess(way(named, Name, Before, After, [], [Goal, member(After, List)|Checks])) :-
    own(Name, 2), once((is_named(move, Name) ; is_named(neighbours, Name))),
    Goal =.. [Name, Before, List],
    outer_checks([Goal], After, Checks).

% Two arguments that have the same shape in some clause are the likeliest to be the states.
state_places(Goal, From, To) :-
    item_of([alike, other], Rank),
    arg(From, Goal, _), arg(To, Goal, _), From < To,
    (has_alike(Goal, From, To) -> Rank = alike ; Rank = other).

has_alike(Goal, From, To) :-
    \+ \+ (own_clause(Goal, _, _), arg(From, Goal, A), arg(To, Goal, B), compound(A), alike(A, B)).

% Without a start to try them on, moves need both the name and the shape.
plainly_moves(way(own, _, _, _, _, _)).
plainly_moves(way(Reason, _, Before, After, _, [Goal|_])) :-
    functor(Goal, Name, _),
    is_named(move, Name),
    (   Reason == search
    ;   arg(From, Goal, A), A == Before, arg(To, Goal, B), B == After, has_alike(Goal, From, To)
    ;   Goal = move(_, _), own(update, 3)
    ).

listed_moves(way(_, _, _, _, Others, [Goal|_]), Moves) :-
    findall(Others, source_rule(Goal, _), Moves).

% A rule that makes a move and then calls itself. Goals is what it does to the state on the way.
search_rule(Head, Place, Before, After, Goals) :-
    source_rule(Head, Body),
    joined(Front, [Again|_], Body),
    same_predicate(Head, Again), compound(Head),
    arg(Place, Head, Before), arg(Place, Again, After),
    (var(Before) -> var(After) ; alike(Before, After)),
    \+ shares(Before, After),
    Head =.. [_|Arguments],
    kept(Arguments, is_other_variable(Before), Records),
    kept(Front, is_about_state(Records), Goals),
    shares(Goals, Before), shares(Goals, After).

is_other_variable(State, Argument) :- var(Argument), Argument \== State.

is_about_state(Records, Goal) :-
    compound(Goal),
    \+ shares(Goal, Records),
    \+ (part_of(Goal, Part), callable(Part), functor(Part, Name, _), is_named(aside, Name)).

% Calls of safe/1 and its like, if the moves do not make them.
outer_checks(Goals, State, Checks) :-
    findall(State-Check, outer_check(Goals, State, Check), Pairs),
    values_for(State, Pairs, Checks).

outer_check(Goals, State, Check) :-
    unused_check(Goals, Name, 1),
    \+ (unused_check(Goals, Outer, 1), Outer \== Name, functor(Caller, Outer, 1),
        reached([Caller], [], Reached), memberchk(Name/1, Reached)),
    Call =.. [Name, State],
    (is_named(danger, Name) -> Check = (\+ Call) ; Check = Call).

unused_check(Goals, Name, Arity) :-
    reached(Goals, [], Reached),
    own(Name, Arity),
    once((is_named(safety, Name) ; is_named(danger, Name))),
    \+ memberchk(Name/Arity, Reached).

% Trying a guess

% The moves lead from the start to a second and a third state, which look like the start.
leads_on(Way, Start, Moves) :-
    steps_from(Way, Start, Steps),
    findall(Others, item_of(Steps, Others-_), Moves),
    item_of(Steps, _-Second), Second \== Start,
    steps_from(Way, Second, Further),
    item_of(Further, _-Third), Third \== Start, Third \== Second,
    !.

steps_from(Way, State, Steps) :-
    copy_term(Way, way(_, _, State, After, Others, Goals)),
    conjunction(Goals, Goal),
    answers(Others-After, Goal, Steps),
    ground(Steps),
    forall(item_of(Steps, _-Next), alike(State, Next)).

answer(Goal) :- answers(Goal, once(Goal), [Goal]).

% Fails if the goal has an error or takes long.
answers(Template, Goal, Answers) :-
    catch(call_with_inference_limit(findall(Template, call_guarded(Goal), Found), 50000, Result),
          _, fail),
    Result \== inference_limit_exceeded,
    acyclic_term(Found),
    Answers = Found.

% Sending

send_guess(Part, guess(Reason, Name, State, Source)) :-
    (   Source = call(Call)
    ->  Call =.. [Name|Arguments], joined(Front, [_], Arguments), joined(Front, [Named], Fresh),
        Goal =.. [Name|Fresh], Head =.. [Part, Named],
        send_clause(Part, Reason, Name, Head, [Goal], ['State' = Named])
    ;   Head =.. [Part, State],
        send_clause(Part, Reason, Name, Head, [], [])
    ).

send_way(way(Reason, Name, Before, After, Others, Goals), Trial, Moves) :-
    step_head(Others, Moves, Before, After, Head),
    Head =.. [step, Move, _, _|Costs],
    (Costs = [Cost] -> send([costs]) ; true),
    send_clause(step, Reason, Name, Head, Goals,
                ['Before' = Before, 'After' = After, 'Move' = Move, 'Cost' = Cost]),
    send([Trial]),
    forall((item_of(Goals, Goal), (Goal = (\+ Check) -> true ; Check = Goal), Check =.. [Test, _]),
           send([check, term(Test/1)])),
    forall(unused_check(Goals, Unused, Arity), send([unused, term(Unused/Arity)])).

step_head([], _, Before, After, step(to(After), Before, After)).
step_head([Other], Moves, Before, After, Head) :-
    (   Moves = [[Cost]|_], number(Cost)
    ->  Head = step(to(After), Before, After, Other)
    ;   Head = step(Other, Before, After)
    ).
step_head([First, Second], Moves, Before, After, Head) :-
    (   Moves = [[_, Cost]|_], number(Cost) -> Head = step(First, Before, After, Second)
    ;   Moves = [[Cost, _]|_], number(Cost) -> Head = step(Second, Before, After, First)
    ;   Head = step(First-Second, Before, After)
    ).

send_clause(Part, Reason, Name, Head, Goals, Names) :-
    \+ \+ ( label_variables(Names),
            numbervars(Head-Goals, 0, _, [singletons(true)]),
            findall(Text, (item_of([Head|Goals], Term), spelt(Term, Text)), Texts),
            send([Part, Reason, term(Name)|Texts]) ).

label_variables([]).
label_variables([Name = Variable|Names]) :- ignore(Variable = '$VAR'(Name)), label_variables(Names).

spelt(Term, Text) :-
    format(string(Text), '~W', [Term, [quoted(true), numbervars(true), priority(999),
                                       spacing(next_argument), module(program)]]).
