% Finds text that is good Prolog, but that a beginner probably did not mean.

% Slips in any program

send_slip(Body, Place) :-
    (slip_in(Body, Kind, Details) -> send_warning(Place, Kind, Details) ; true).

slip_in(Goal, _, _) :- var(Goal), !, fail.
slip_in(Goal, Kind, Details) :-
    item_of([(_, _), (_ ; _), (_ -> _), \+ _], Goal),
    arg(_, Goal, Inner),
    slip_in(Inner, Kind, Details).
slip_in(Value is Sum, changed_variable, []) :-
    var(Value), compound(Sum), \+ unify_with_occurs_check(Value, Sum).
slip_in(Goal, Kind, [Sign]) :-
    sides_of(Goal, [=, \=, ==, \==], Sign, Value, Sum),
    is_sum(Sum),
    (number(Value) -> Kind = sum_not_compared ; var(Value), Kind = sum_not_worked_out).
slip_in(Goal, not_a_number, [shown(Name)]) :-
    sides_of(Goal, [is, <, >, =<, >=, =:=, =\=], _, _, Sum),
    part_of(Sum, Name),
    atom(Name), \+ current_arithmetic_function(Name).

% The two arguments of a goal with one of these signs, in either order.
sides_of(Goal, Signs, Sign, One, Other) :-
    compound(Goal),
    compound_name_arguments(Goal, Sign, [Left, Right]),
    memberchk(Sign, Signs),
    (One-Other = Left-Right ; One-Other = Right-Left).

% A minus sign is as likely to join a pair, unless a number follows it.
is_sum(Term) :-
    compound(Term),
    compound_name_arguments(Term, Sign, [_, Right]),
    (memberchk(Sign, [+, *, //, mod, min, max]) -> true ; Sign == (-), number(Right)).

part_of(Term, Term).
part_of(Term, Part) :- compound(Term), arg(_, Term, Inner), part_of(Inner, Part).

% Slips in a puzzle

% Throws a fault for the first slip that leaves no puzzle to play.
expect_whole_puzzle :- forall(fault_in_puzzle(Place, Fault), throw(placed(Place, Fault))).

fault_in_puzzle(Place, fault(mixed_costs, [])) :-
    first_place(step/3, Plain), first_place(step/4, Costed),
    msort([Plain, Costed], [_, Place]).
fault_in_puzzle(Place, fault(estimate_arity, [])) :-
    \+ own(estimate, 3), item_of([2, 4], Arity), first_place(estimate/Arity, Place).
fault_in_puzzle(Place, fault(placeholder, [Name])) :-
    item_of([start(your_first_state), goal(your_last_state), step(your_move, _, _)], Proposed),
    functor(Proposed, Part, Arity), functor(Head, Part, Arity),
    own_clause(Head, true, Reference),
    subsumes_term(Proposed, Head),
    arg(1, Head, Name),
    clause_place(Reference, Place).

% A predicate that is only declared or asserted has no line.
first_place(Name/Arity, Place) :-
    own(Name, Arity),
    (first_clause(Name/Arity, Reference), clause_place(Reference, Place) -> true ; Place = at(0, 0)).

send_slips_in_puzzle(Start) :-
    forall((slip_in_puzzle(Start, Reference, Kind, Details), clause_place(Reference, Place)),
           send_warning(Place, Kind, Details)).

slip_in_puzzle(_, Reference, Kind, [Meant, Count]) :-
    own(Name, Arity), \+ is_part(Name, Arity), \+ first_call(Name, Arity, _),
    once((is_part(Meant, Count), own(Meant, Count), mistaken(Name/Arity, Meant/Count, Kind))),
    first_clause(Name/Arity, Reference).
slip_in_puzzle(Start, Reference, sum_in_state, []) :-
    item_of([step(_, Before, After), step(_, Before, After, _)], Head),
    own_clause(Head, _, Reference),
    once((part_of(After, Sum), is_sum(Sum), \+ ground(Sum),
          \+ (part_of([Start, Before], Other), same_functor_as(Sum, Other)))).
slip_in_puzzle(Start, Reference, goal_shape, [shown(Goal), shown(Start)]) :-
    compound(Start),
    own_clause(goal(Goal), _, Reference),
    compound(Goal), \+ same_functor_as(Start, Goal),
    compound_name_arity(Start, Name, _), compound_name_arity(Goal, Name, _).

is_part(start, 1).
is_part(goal, 1).
is_part(step, 3).
is_part(step, 4).
is_part(estimate, 3).
is_part(draw, 2).

mistaken(Name/_, Name/_, unused_arity) :- !.
mistaken(Name/Arity, Meant/Arity, unused_name) :-
    atom_codes(Name, Typed), atom_codes(Meant, Right), one_slip_apart(Typed, Right).

one_slip_apart([Same|Typed], [Same|Right]) :- !, one_slip_apart(Typed, Right).
one_slip_apart([A, B|Rest], [B, A|Rest]).
one_slip_apart([_|Rest], [_|Rest]).
one_slip_apart([_|Rest], Rest).
one_slip_apart(Rest, [_|Rest]).

same_functor_as(Compound, Other) :-
    compound(Other),
    compound_name_arity(Compound, Name, Arity), compound_name_arity(Other, Name, Arity).

first_clause(Name/Arity, Reference) :-
    functor(Head, Name, Arity), once(own_clause(Head, _, Reference)).

% A move or a state in double quotes would be shown as a list of numbers.
send_quoted_name(usual, Read, Place) :-
    head_and_body(Read, Head, _), compound(Head),
    compound_name_arity(Head, Name, Arity), is_part(Name, Arity), Name \== draw,
    arg(_, Head, Text), string(Text),
    !,
    send_warning(Place, quoted_name, [shown(Text)]).
send_quoted_name(_, _, _).
