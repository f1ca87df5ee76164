% Reports errors, each with a kind and details. Their words are in fault_sentences.cpp.

:- dynamic error_place/1. % the user's clause in which the latest error was raised
:- dynamic prolog_exception_hook/4, prolog:prolog_exception_hook/5.
:- multifile prolog_exception_hook/4, prolog:prolog_exception_hook/5.

% SWI-Prolog calls one of these two, depending on its version, before it unwinds the stack.
prolog_exception_hook(_, _, Frame, _) :- note_error_place(Frame, 30), fail.
prolog:prolog_exception_hook(_, _, Frame, _, _) :- note_error_place(Frame, 30), fail.

note_error_place(Frame, _) :-
    place_of_frame(Frame, Place),
    !,
    forget_error_place,
    assertz(error_place(Place)).
note_error_place(Frame, Depth) :-
    succ(Shallower, Depth),
    prolog_frame_attribute(Frame, parent, Parent),
    note_error_place(Parent, Shallower).

place_of_frame(Frame, Place) :-
    prolog_frame_attribute(Frame, clause, Reference),
    clause_place(Reference, Place).
place_of_frame(Frame, Place) :- % it was stopped before it had chosen a clause
    prolog_frame_attribute(Frame, predicate_indicator, program:Name/Arity),
    functor(Head, Name, Arity),
    place_of_rule(program:Head, Place).

forget_error_place :- retractall(error_place(_)).

send_error(Error) :- send_error(Error, at(0, 0)).

send_error(Error, UsualPlace) :-
    described(Error, Kind, Details),
    (place_of_error(Error, Place) -> true ; Place = UsualPlace),
    forget_error_place,
    Place = at(Part, Line),
    send([fault, Part, Line, Kind|Details]).

send_warning(at(Part, Line), Kind, Details) :- send([warning, Part, Line, Kind|Details]).

place_of_error(placed(Place, _), Place) :- !, Place = at(_, _).
place_of_error(Error, Place) :- missing_predicate(Error, Name, Arity), first_call(Name, Arity, Place).
place_of_error(Error, Place) :- overflowing_head(Error, Head), place_of_rule(Head, Place).
place_of_error(_, Place) :- error_place(Place).

% A stack overflow lists the calls that were under way.
overflowing_head(error(resource_error(_), Report), program:Head) :-
    is_dict(Report),
    item_of([non_terminating, cycle, stack], Key),
    get_dict(Key, Report, Frames),
    item_of(Frames, frame(_, program:Goal, _)),
    functor(Goal, Name, Arity),
    functor(Head, Name, Arity).

place_of_rule(Head, Place) :-
    clause(Head, Body, Reference),
    Body \== true,
    clause_place(Reference, Place).

missing_predicate(Error, Name, Arity) :-
    subsumes_term(error(existence_error(procedure, _), _), Error),
    Error = error(existence_error(procedure, Missing), _),
    strip_module(Missing, _, OwnName/Arity),
    original_name(OwnName, Name).

missing_kind(Name, Arity, Kind) :-
    (   own(Name, _) -> Kind = other_arity
    ;   current_predicate(system:Name/Arity) -> Kind = not_offered
    ;   Kind = undefined
    ).

described(placed(_, Error), Kind, Details) :- !, described(Error, Kind, Details).
described(fault(Kind, Details), Kind, Details) :- atom(Kind), are_details(Details), !.
described(Error, Kind, [Name, Arity]) :-
    missing_predicate(Error, Name, Arity),
    !,
    missing_kind(Name, Arity, Kind).
described(error(Error, _), Kind, Details) :- nonvar(Error), standard_error(Error, Kind, Details), !.
described(halted, halted, []) :- !.
described(error(Error, _), other, [shown(Error)]) :- !.
described(Ball, other, [shown(Ball)]).

% A program can throw fault/2 too, with anything inside.
are_details(Details) :-
    is_list(Details),
    forall(item_of(Details, Detail),
           (atomic(Detail) ; subsumes_term(shown(_), Detail) ; subsumes_term(term(_), Detail))).

standard_error(instantiation_error, no_value, []).
standard_error(type_error(evaluable, Name/0), not_a_number, [shown(Name)]).
standard_error(type_error(evaluable, What), not_a_number, [shown(What)]).
standard_error(type_error(callable, What), not_a_goal, [shown(What)]).
standard_error(type_error(Type, What), wrong_type, [shown(Type), shown(What)]).
standard_error(evaluation_error(zero_divisor), zero_divisor, []).
standard_error(resource_error(_), memory, []).
standard_error(syntax_error(_), unreadable, []).

% Repeats a request that ran away, and stops it early, to find the clause at which it was busy.
request(locate(Request)) :-
    forget_error_place,
    call_with_inference_limit(request(Request), 500 000, Result),
    (   Result == inference_limit_exceeded, error_place(at(Part, Line))
    ->  send([busy, Part, Line])
    ;   true
    ).
