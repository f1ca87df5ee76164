% The ?- prompt: runs a query, and sends its answers one at a time.

:- dynamic supplied/1. % supplied(Name): Statewalk has a goal of this name, such as hanoi_state
:- discontiguous stand_in/2.

request(supply(Names)) :- forall(item_of(Names, Name), assertz(supplied(Name))).

request(query(Text)) :-
    forget_error_place,
    forget_typing,
    (   read_query(Text, Goal, Variables)
    ->  catch(run_query(Goal, Variables), Error, send_error(Error))
    ;   true
    ),
    send_replaced_goals.

read_query(Text, Goal, Variables) :-
    options_for_goals(Meaning, Options),
    open_string(Text, Stream),
    call_cleanup(
        catch((read_term(Stream, Read, [variable_names(Variables)|Options]),
               read_term(Stream, Rest, Options)),
              error(syntax_error(Why), Where),
              (send_syntax_error(1, Stream, 0, Why, Where), fail)),
        close(Stream)),
    with_meaning(Meaning, Read, Goal),
    (not_a_query(Goal, Rest, Kind) -> send([refused, Kind]), fail ; true).

not_a_query(_, Rest, several) :- Rest \== end_of_file.
not_a_query(Goal, _, rule) :- subsumes_term((_ :- _), Goal).
not_a_query(Goal, _, file) :-
    callable(Goal), loads_a_file(Goal), \+ needs_nothing(Goal), \+ is_own(Goal).

is_own(Goal) :- functor(Goal, Name, Arity), own(Name, Arity).

run_query(Goal, Variables) :-
    b_setval(query_variables, Variables),
    (   call_cleanup(call_typed(Goal), Last = true),
        (   (Last == true ; \+ (item_of(Variables, Name = _), is_shown(Name)))
        ->  send_answer(last_answer, Variables)
        ;   send_answer(answer, Variables), send_replaced_goals, hear(_), fail
        )
    ->  true
    ;   send([no_answer])
    ).

call_typed(Goal) :- nonvar(Goal), Goal = use_module(library(_)), !, setting(Goal, _).
call_typed(Goal) :- call_guarded(Goal).

send_replaced_goals :- forall((supplied(Name), own(Name, Arity)), send([defines, Name, Arity])).

% Answers

is_shown(Name) :- \+ sub_atom(Name, 0, _, _, '_').

send_answer(_, Variables) :- \+ acyclic_term(Variables), !, send([refused, cyclic]).
send_answer(Kind, Variables) :-
    copy_term(Variables, Copy, Constraints),
    name_variables(Copy-Constraints, Copy, Names),
    findall(Name,
            (item_of(Copy, Name = Value), is_shown(Name), \+ first_name(Names, Value, Name)),
            Shown),
    writing_options(Names, Usual),
    (   forall((item_of(Shown, Name), memberchk(Name = Value, Copy)),
               write_length(Value, _, [max_length(60 000)|Usual]))
    ->  Options = Usual
    ;   Options = [max_depth(10)|Usual], send([cut_short])
    ),
    findall(Line,
            (   item_of(Shown, Name), memberchk(Name = Value, Copy),
                format(string(Line), '~w = ~W', [Name, Value, [priority(699)|Options]])
            ;   item_of(Constraints, Constraint), strip_module(Constraint, _, Plain),
                format(string(Line), '~W', [Plain, Options])
            ),
            Lines),
    send([Kind|Lines]).

writing_options(Names, [quoted(true), numbervars(true), variable_names(Names), module(program)]).

first_name(Names, Variable, Name) :-
    item_of(Names, First = Named), Named == Variable, !, Name = First.

% Gives each variable in the term one name: its first in the query, or else _1, _2 and so on.
name_variables(Term, Given, Names) :-
    term_variables(Term, Variables), names_from(1, Variables, Given, Names).

names_from(_, [], _, []) :- !.
names_from(Number, [Variable|Variables], Given, [Name = Variable|Names]) :-
    (   first_name(Given, Variable, Name)
    ->  Next = Number
    ;   atom_concat('_', Number, Name), Next is Number + 1
    ),
    names_from(Next, Variables, Given, Names).

% The goals that Statewalk supplies

stand_in(Goal, call_supplied(Goal)) :- functor(Goal, Name, Arity), is_supplied(Name, Arity).
stand_in(listing, list_predicates(_)).
stand_in(listing(Which), list_predicates(Which)).
stand_in(portray_clause(Clause), list_copy(Clause)).

% Fisher's animator calls solve/2, which stands in another section of his tutorial.
is_supplied(solve, 2) :- at_prompt, \+ own(solve, 2).
is_supplied(Name, _) :- supplied(Name), \+ own(Name, _).

% Statewalk compares the known arguments itself, since they may be in any notation. It sends values
% for the others.
call_supplied(Goal) :-
    functor(Goal, Name, Arity), \+ is_supplied(Name, Arity), !, call_guarded(Goal).
call_supplied(Goal) :-
    Goal =.. [Name|Arguments],
    (nb_current(query_variables, Given) -> true ; Given = []),
    copy_term(Given-Arguments, Named-Copies, _),
    name_variables(Copies, Named, Names),
    findall(Field, (item_of(Copies, Copy), argument_field(Names, Copy, Field)), Fields),
    send([call, Name|Fields]),
    (Name == solve -> once(next_fact(Values)) ; next_fact(Values)),
    take_values(Arguments, Values, Unknown, Terms),
    Unknown = Terms.

argument_field(_, Argument, Field) :- (ground(Argument) -> Field = known ; Field = unknown).
argument_field(Names, Argument, Text) :-
    format(string(Text), '~W', [Argument, [variable_names(Names), module(program)]]).

next_fact(Values) :-
    hear(facts(Facts, Source)),
    (item_of(Facts, Values) ; Source \== none, send([more_facts, Source]), next_fact(Values)).

take_values([], [], [], []).
take_values([Argument|Arguments], Values, Unknown, Terms) :-
    ground(Argument),
    !,
    take_values(Arguments, Values, Unknown, Terms).
take_values([Argument|Arguments], [Text|Values], [Argument|Unknown], [Term|Terms]) :-
    term_string(Term, Text),
    take_values(Arguments, Values, Unknown, Terms).

% listing/0, listing/1 and portray_clause/1

list_predicates(Which) :-
    (nonvar(Which), Which = Name/Arity -> true ; Name = Which),
    (nonvar(Name), \+ own(Name, Arity) -> send([refused, nothing_to_list, shown(Which)]) ; true),
    forall((own(Name, Arity), functor(Head, Name, Arity)),
           (forall(own_clause(Head, Body, _), list_clause(Head, Body)), emit("\n"))).

list_copy(Clause) :-
    copy_term(Clause, Copy, _), head_and_body(Copy, Head, Body), list_clause(Head, Body).

list_clause(Head, Body) :-
    numbervars(Head-Body, 0, _, [singletons(true)]),
    Options = [quoted(true), spacing(next_argument), priority(999)],
    emit_term(Head, Options),
    (Body == true -> true ; emit(" :-"), list_goals(Body, Options)),
    emit(".\n").

list_goals((First, Rest), Options) :-
    !, list_goals(First, Options), emit(","), list_goals(Rest, Options).
list_goals(Goal, Options) :- emit("\n    "), emit_term(Goal, Options).
