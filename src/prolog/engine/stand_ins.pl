% Safe versions of built-in predicates that could otherwise get round the guard.

:- dynamic source_body/2. % source_body(Reference, Head :- Body): a rule as the user wrote it
:- discontiguous stand_in/2.

% The database

stand_in(assert(Clause), add_clause(assertz, Clause, _)).
stand_in(assertz(Clause), add_clause(assertz, Clause, _)).
stand_in(asserta(Clause), add_clause(asserta, Clause, _)).
stand_in(retract(Clause), retract_own(Clause)).
stand_in(retractall(Head), retract_all_own(Head)).
stand_in(abolish(Predicate), abolish_own(Predicate)).
stand_in(abolish(Name, Arity), abolish_own(Name/Arity)).
stand_in(clause(Head, Body), own_clause(Head, Body, _)).
stand_in(dynamic(Predicates), declare(Predicates)).
stand_in(current_predicate(Predicate), own_predicate(Predicate)).
stand_in(op(Priority, Type, Names), own_operator(Priority, Type, Names)).
stand_in(current_op(Priority, Type, Name), program:current_op(Priority, Type, Name)).

add_clause(Add, Clause, Reference) :-
    expect_changeable,
    head_and_body(Clause, Head, Body),
    own_head(Head, Renamed),
    declare_head(Head),
    (   Body == true
    ->  call(Add, Renamed, Reference)
    ;   guarded(Body, Safe),
        Renamed = Module:Plain,
        call(Add, Module:(Plain :- Safe), Reference),
        assertz(source_body(Reference, (Head :- Body)))
    ).

% A search asks about states in any order, and of several engines. Rules that remembered anything
% would silently give it wrong answers.
expect_changeable :- (is_loaded, \+ at_prompt -> throw(fault(changes_facts, [])) ; true).

head_and_body(Clause, Head, Body) :-
    must_be_bound(Clause),
    (Clause = (Head :- Body) -> true ; Head = Clause, Body = true).

own_clause(Head, Body, Reference) :-
    own_head(Head, Renamed),
    clause(Renamed, _, Reference),
    (source_body(Reference, Rule) -> Rule = (Head :- Body) ; Body = true).

retract_own(Clause) :-
    expect_changeable,
    head_and_body(Clause, Head, Body),
    own_clause(Head, Body, Reference),
    erase(Reference),
    retractall(source_body(Reference, _)).

retract_all_own(Head) :-
    expect_changeable,
    own_head(Head, Renamed),
    declare_head(Head),
    retractall(Renamed).

abolish_own(Name/Arity) :- functor(Head, Name, Arity), retract_all_own(Head).

own_predicate(Name/Arity) :- own(Name, Arity).

declare(Predicates) :- must_be_bound(Predicates), fail.
declare([]) :- !.
declare([First|Rest]) :- !, declare(First), declare(Rest).
declare((First, Rest)) :- !, declare(First), declare(Rest).
declare(Name/Arity) :- !, functor(Head, Name, Arity), declare_head(Head).
declare(Other) :- throw(error(type_error(predicate_indicator, Other), _)).

declare_head(Head) :-
    own_head(Head, Module:Renamed),
    functor(Renamed, OwnName, Arity),
    functor(Head, Name, Arity),
    (own(Name, Arity) -> true ; assertz(own(Name, Arity)), dynamic(Module:OwnName/Arity)).

own_operator(Priority, Type, Names) :-
    is_list(Names),
    !,
    forall(item_of(Names, Name), own_operator(Priority, Type, Name)).
own_operator(Priority, Type, Name) :-
    (atom(Name) -> op(Priority, Type, program:Name) ; throw(error(type_error(atom, Name), _))).

% Old names. Their own library is large, and the packages leave it out.
stand_in(string_to_atom(String, Atom), atom_string(Atom, String)).
stand_in(sumlist(List, Sum), (load_library(lists), lists:sum_list(List, Sum))).

% Goals inside goals

stand_in(catch(Goal, Ball, Recovery), catch_own(Goal, Ball, Recovery)).
stand_in(bagof(Template, Goal, Bag), collect(bagof, Template, Goal, Bag)).
stand_in(setof(Template, Goal, Set), collect(setof, Template, Goal, Set)).
stand_in(_^Goal, call_guarded(Goal)).
stand_in(time(Goal), call_guarded(Goal)).
stand_in(phrase(Body, List), parse(Body, List, [])).
stand_in(phrase(Body, List, Rest), parse(Body, List, Rest)).
stand_in(halt, throw(halted)).
stand_in(halt(_), throw(halted)).
stand_in(Goal, lambda(Parameters, Body, Arguments)) :- Goal =.. [>>, Parameters, Body|Arguments].

% A program cannot catch a limit, a refusal of the guard, or halt/0.
catch_own(Goal, Ball, Recovery) :-
    catch(call_guarded(Goal), Thrown, true),
    (   var(Thrown)
    ->  true
    ;   \+ uncatchable(Thrown), as_the_user_knows_it(Thrown, Ball)
    ->  call_guarded(Recovery)
    ;   throw(Thrown)
    ).

uncatchable(halted).
uncatchable(fault(_, _)).
uncatchable(error(Kind, _)) :- subsumes_term(resource_error(_), Kind).

as_the_user_knows_it(Thrown, Ball) :-
    (   missing_predicate(Thrown, Name, Arity)
    ->  Ball = error(existence_error(procedure, Name/Arity), Name/Arity)
    ;   Ball = Thrown
    ).

collect(Collector, Template, Goal, Results) :-
    guarded_under_carets(Goal, Safe),
    call(Collector, Template, Safe, Results).

guarded_under_carets(Goal, Safe) :-
    must_be_bound(Goal),
    (   Goal = Variables^Inner
    ->  Safe = Variables^SafeInner, guarded_under_carets(Inner, SafeInner)
    ;   guarded(Goal, Safe)
    ).

parse(Body, List, Rest) :-
    must_be_bound(Body),
    dcg_translate_rule((parsed --> Body), (parsed(List, Rest) :- Goal)),
    call_guarded(Goal).

% [X,Y]>>Goal, as in library(yall). Variables before a / are shared, and the rest are copied.
lambda(Parameters, Body, Arguments) :-
    (nonvar(Parameters), Parameters = Shared/List -> true ; List = Parameters),
    copy_term(Shared-List-Body, Shared-Fresh-Goal),
    joined(Fresh, Extra, Arguments),
    !,
    call_guarded(Goal, Extra).

% Reading and writing. The program never gets a stream: its text travels in records.

stand_in(write(Term), emit_term(Term, [])).
stand_in(print(Term), emit_term(Term, [quoted(true)])).
stand_in(writeq(Term), emit_term(Term, [quoted(true)])).
stand_in(display(Term), emit_term(Term, [ignore_ops(true)])).
stand_in(write_canonical(Term), emit_term(Term, [quoted(true), ignore_ops(true)])).
stand_in(writeln(Term), (emit_term(Term, []), emit("\n"))).
stand_in(nl, emit("\n")).
stand_in(tab(Count), emit_spaces(Count)).
stand_in(put(Character), emit_character(Character)).
stand_in(put_char(Character), emit_character(Character)).
stand_in(put_code(Character), emit_character(Character)).
stand_in(flush_output, true).
stand_in(ttyflush, true).
stand_in(format(Format), emit_formatted(Format, [])).
stand_in(format(Format, Arguments), emit_formatted(Format, Arguments)).
stand_in(format(Sink, Format, Arguments), format_into(Sink, Format, Arguments)).
stand_in(get0(Code), next_code(Code)).
stand_in(get_code(Code), next_code(Code)).
stand_in(get_single_char(Code), next_code(Code)).
stand_in(get(Code), next_visible_code(Code)).
stand_in(get_char(Character), next_character(Character)).
stand_in(read(Term), next_term(Term)).
