% Asks a program about its puzzle: start/1, goal/1, step/3 or step/4, estimate/3 and draw/2.
%
% Statewalk remembers the states, as text. So any engine that has the program can answer.

% What can be told without a state.
request(outline) :-
    expect_whole_puzzle,
    forall((own(start, 1), own_call(start(State))), send_start(State)),
    ignore((own(start, 1), own_call(start(First)))),
    send_slips_in_puzzle(First),
    forall(own_clause(goal(State), Body, _), send_goal_clause(State, Body)),
    forall(clause_text(step, _, Text), send([rule, Text])),
    forall(estimate_name(3, Name), send([estimate, term(Name)])).

% A state or a move that a person has typed.
request(state(Text)) :- typed_term(Text, State), send_state(state, State).
request(move(Text)) :- typed_term(Text, Move), send([move, term(Move)]).

request(expand(Count)) :-
    step_goal(Move, State, After, Cost, Goal),
    for_each_state(Count, State, send_steps(Move, State, After, Cost, Goal)).

request(estimate(NameText, Count)) :-
    term_string(Name, NameText, [module(program)]),
    renamed(estimate(Name, State, H), Goal),
    for_each_state(Count, State, send_estimate(Name, State, H, Goal)).

% A built-in puzzle's heuristics have estimate/4, which is also told the goal.
request(estimates) :- forall(estimate_name(4, Name), send([estimate, term(Name)])).

request(estimate(NameText, Targets, Count)) :-
    term_string(Name, NameText, [module(program)]),
    renamed(estimate(Name, State, Target, H), Goal),
    for_each_state(Count, State, send_least_estimate(Name, State, Target, Targets, H, Goal)).

request(look(Count)) :- for_each_state(Count, State, send_look(State)).

own_call(Goal) :- renamed(Goal, Renamed), call(Renamed).

% The states follow the request. Only the first is needed now: the others are asked for in advance,
% so they are left unanswered if one has a fault, or if they take long.
for_each_state(Count, State, Answer) :-
    findall(Read, (between(1, Count, _), read_term(user_input, Read, [module(program)])), States),
    States = [First|Others],
    get_time(Began),
    forget_error_place,
    \+ \+ (State = First, answer_for_state(Answer)),
    ignore(catch(answer_for_a_while(Others, State, Answer, Began), _, true)).

answer_for_a_while(States, State, Answer, Began) :-
    item_of(States, State),
    answer_for_state(Answer),
    get_time(Now),
    Now - Began > 0.05.

answer_for_state(Answer) :- call(Answer), !, write(user_output, 'next\37\\36\').

step_goal(Move, Before, After, Cost, Goal) :-
    (   own(step, 4)
    ->  renamed(step(Move, Before, After, Cost), Goal)
    ;   renamed(step(Move, Before, After), Goal), Cost = 1
    ).

% This is where a search spends its time, so it writes its records itself.
send_steps(Move, Before, After, Cost, Goal) :-
    findall(step(Move, After, Cost), Goal, Steps),
    (   ground(Steps), acyclic_term(Steps), checked_steps(Steps, Checked)
    ->  write_steps(Checked)
    ;   blame(Goal, step_fault(Move, Before, After, Cost))
    ).

checked_steps([], []).
checked_steps([step(Move, After, Cost)|Steps], [step(Move, After, Figure, Kind)|Checked]) :-
    figure(Cost, Figure),
    kind_of_state(After, Kind),
    checked_steps(Steps, Checked).

write_steps([]).
write_steps([step(Move, After, Cost, Kind)|Steps]) :-
    Options = [quoted(true), module(program)],
    format(user_output, '~a\37\~W\37\~W\37\~w\37\\36\', [Kind, After, Options, Move, Options, Cost]),
    write_steps(Steps).

kind_of_state(State, Kind) :-
    (own(goal, 1), program:'own goal'(State) -> Kind = goal ; Kind = plain).

% A cost or an estimate, as a number that C++ can read.
figure(Number, Figure) :-
    number(Number),
    Number >= 0,
    Number =< 1.0e15,
    (integer(Number) -> Figure = Number ; Figure is float(Number)).

step_fault(Move, Before, After, Cost, fault(Kind, [shown(What), shown(Before)])) :-
    (   \+ acyclic_term(Move-After) -> Kind = cyclic, What = ''
    ;   \+ ground(After) -> Kind = unbound_state, What = After
    ;   \+ ground(Move) -> Kind = unbound_move, What = Move
    ;   compound(Cost) -> Kind = cost_not_worked_out, What = Cost
    ;   \+ figure(Cost, _) -> Kind = bad_cost, What = Cost
    ).

% Runs the goal's clauses one by one, to find the one whose answer has the fault, and throws that.
blame(Goal, FindFault) :-
    (   clause(Goal, Body, Reference), call(program:Body), call(FindFault, Fault)
    ->  (clause_place(Reference, Place) -> throw(placed(Place, Fault)) ; throw(Fault))
    ;   throw(fault(changeable, []))
    ).

send_start(State) :-
    (   ground(State), acyclic_term(State)
    ->  send_state(start, State)
    ;   renamed(start(Bad), Goal), blame(Goal, start_fault(Bad))
    ).

start_fault(State, fault(unbound_start, [shown(State)])) :- \+ (ground(State), acyclic_term(State)).

send_state(Tag, State) :-
    kind_of_state(State, Kind),
    send([Tag, term(State), Kind]).

% goal/1 is never asked to make states, since few rules can. Only a fact names a goal.
send_goal_clause(State, Body) :-
    (   Body \== true -> send([goal_rule])
    ;   ground(State) -> send([goal_state, term(State)])
    ;   send([goal_pattern, shown(State)])
    ).

% The full stop is optional, and nothing may follow it.
typed_term(Text, Term) :-
    (string_concat(Bare, ".", Text) -> true ; Bare = Text),
    string_concat(Bare, "\n.", Clause),
    open_string(Clause, Stream),
    reading_options(Options),
    call_cleanup((read_term(Stream, Term, Options), read(Stream, Rest)), close(Stream)),
    (Rest == end_of_file, \+ holds_a_full_stop(Term) -> true ; throw(fault(unreadable, []))),
    (ground(Term) -> true ; throw(fault(typed_variable, []))).

estimate_name(Arity, Name) :-
    functor(Head, estimate, Arity),
    arg(1, Head, Name),
    own_clause(Head, _, Reference),
    (   ground(Name)
    ->  true
    ;   clause_place(Reference, Place), throw(placed(Place, fault(unnamed_estimate, [])))
    ).

send_estimate(Name, State, H, Goal) :-
    estimate_figure(Name, State, H, Goal, Figure),
    write_estimate(Figure).

% Any of the goals will do, so the nearest one counts.
send_least_estimate(Name, State, Target, Targets, H, Goal) :-
    findall(Figure, (item_of(Targets, Target), estimate_figure(Name, State, H, Goal, Figure)), All),
    msort(All, [Least|_]),
    write_estimate(Least).

write_estimate(Figure) :- format(user_output, 'h\37\~w\37\\36\', [Figure]).

estimate_figure(Name, State, H, Goal, Figure) :-
    (   (call(Goal) -> figure(H, Figure))
    ->  true
    ;   \+ call(Goal)
    ->  once((place_of_estimate(Name, Goal, Place) ; Place = at(0, 0))),
        throw(placed(Place, fault(no_estimate, [shown(Name), shown(State)])))
    ;   blame(Goal, estimate_fault(State, H))
    ).

place_of_estimate(Name, _:Renamed, Place) :-
    functor(Renamed, _, Arity),
    functor(Head, estimate, Arity),
    arg(1, Head, Name),
    own_clause(Head, _, Reference),
    clause_place(Reference, Place).

estimate_fault(State, H, fault(Kind, [shown(H), shown(State)])) :-
    \+ figure(H, _),
    (compound(H) -> Kind = estimate_not_worked_out ; Kind = bad_estimate).

% The state's structure, and every shape that draw/2 gives for it.
send_look(State) :-
    shapes_of(State, Shapes),
    send_tree(State),
    send_tree(Shapes).
