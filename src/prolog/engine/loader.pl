% Loads a user's program. It is read term by term, and never consulted.
%
% A program may come in several texts. A place is at(Text, Line), where both count from 1.

:- dynamic clause_place/2. % clause_place(Reference, Place)
:- dynamic clause_text/3.  % clause_text(Name, Arity, Text): a clause as it stands in the file
:- dynamic first_call/3.   % first_call(Name, Arity, Place)
:- dynamic is_loaded/0.

% All the terms are read first, so that a clause may call the user's member/2 before it is defined.
request(load(Texts)) :-
    findall(Item, (numbered(Texts, 1, Part, Text), item_in(Part, Text, Item)), Read),
    forall(item_of(Read, read(Place, Term, _, _)), at_place(Place, declare_item(Term))),
    findall(Item, (item_of(Read, Raw), item_from(Raw, Item)), Items),
    forall(item_of(Items, item(Place, Term, Text)), at_place(Place, add_item(Term, Place, Text))),
    forall(item_of(Items, item(Place, (:- initialization(Goal)), _)),
           at_place(Place, run_directive(Goal, Place))),
    assertz(is_loaded),
    forall(own(Name, Arity), send([defines, Name, Arity])),
    forall((first_call(Name, Arity, Place), \+ own(Name, Arity)),
           (missing_kind(Name, Arity, Kind), send_warning(Place, Kind, [Name, Arity]))).

item_from(read(Place, Read, Text, Meaning), item(Place, Term, Text)) :-
    (   sub_string(Text, _, _, _, "\"")
    ->  send_quoted_name(Meaning, Read, Place), with_meaning(Meaning, Read, Term)
    ;   Term = Read
    ).

numbered([Item|_], Number, Number, Item).
numbered([_|Items], First, Number, Item) :- Next is First + 1, numbered(Items, Next, Number, Item).

% Runs the goal once. An error is sent as a fault at that place, and loading goes on.
at_place(Place, Goal) :-
    forget_error_place,
    (catch(Goal, Error, send_error(Error, Place)) -> true ; true).

item_in(Part, Text, Item) :-
    open_string(Text, Stream),
    (sub_string(Text, 0, _, _, "#!") -> skip(Stream, 0'\n) ; true),
    repeat,
    (at_end_of_stream(Stream) -> !, close(Stream), fail ; read_item(Part, Text, Stream, Item)).

read_item(Part, Text, Stream, read(at(Part, Line), Term, Written, Meaning)) :-
    character_count(Stream, Before),
    options_for_goals(Meaning, Options),
    catch(read_term(Stream, Read, [term_position(Position), singletons(Singletons)|Options]),
          error(syntax_error(Why), Where),
          (send_syntax_error(Part, Stream, Before, Why, Where), fail)),
    Read \== end_of_file,
    stream_position_data(line_count, Position, Line),
    stream_position_data(char_count, Position, From),
    character_count(Stream, To),
    Length is To - From,
    sub_string(Text, From, Length, _, Written),
    forall((item_of(Singletons, Name = _), \+ sub_atom(Name, 0, _, _, '_')),
           send_warning(at(Part, Line), singleton, [Name])),
    catch(understood(Read, Term), Error, (send_error(Error, at(Part, Line)), fail)).

read_user_term(Text, Term, MoreOptions) :-
    reading_options(Options),
    joined(MoreOptions, Options, All),
    term_string(Term, Text, All).

send_syntax_error(Part, Stream, Before, Why, Where) :-
    character_count(Stream, After),
    (Where = stream(_, _, _, At) -> true ; At = Before),
    functor(Why, Kind, _),
    send([syntax, Part, Before, At, After, Kind]).

% Whatever changes how the rest of the text is read must be obeyed at once.
understood(Term, _) :- var(Term), !, throw(fault(not_a_clause, [shown(Term)])).
understood((?- Goal), Term) :- !, understood((:- Goal), Term).
understood((:- Goal), (:- Later)) :- !, must_be_bound(Goal), setting(Goal, Later).
understood((Head --> Body), Clause) :- !, dcg_translate_rule((Head --> Body), Clause).
understood(Clause, _) :- holds_a_full_stop(Clause), !, throw(fault(no_space, [])).
understood(Clause, Clause).

% With no space after it, a full stop is read as an operator, which would join two clauses.
holds_a_full_stop(Term) :-
    compound(Term),
    (   compound_name_arity(Term, Name, 2), atom_codes(Name, [0'.])
    ;   arg(_, Term, Part), holds_a_full_stop(Part)
    ).

setting(op(Priority, Type, Names), true) :- !, own_operator(Priority, Type, Names).
setting(set_prolog_flag(double_quotes, Quotes), true) :-
    atom(Quotes),
    memberchk(Quotes, [codes, chars, atom, string]),
    !,
    asserta(quotes_are(Quotes)).
setting(module(_, Exports), true) :-
    !,
    forall(item_of(Exports, op(Priority, Type, Names)), own_operator(Priority, Type, Names)).
setting(initialization(Goal, _), initialization(Goal)) :- !.
setting(Goal, _) :-
    subsumes_term(use_module(library(_)), Goal), Goal = use_module(library(Library)),
    atom(Library), sub_atom(Library, 0, _, _, clp),
    throw(fault(constraints, [Library])).
setting(Goal, true) :- needs_nothing(Goal), !.
setting(Goal, _) :- loads_a_file(Goal), !, throw(fault(other_file, [shown(Goal)])).
setting(Goal, Goal).

needs_nothing(discontiguous(_)).
needs_nothing(multifile(_)).
needs_nothing(style_check(_)).
needs_nothing(encoding(_)).
needs_nothing(set_prolog_flag(_, _)).
needs_nothing(use_module(library(_))).
needs_nothing(use_module(library(_), _)).
needs_nothing(ensure_loaded(library(_))).

loads_a_file([_|_]).
loads_a_file(Goal) :-
    functor(Goal, Name, _),
    memberchk(Name, [consult, reconsult, include, ensure_loaded, use_module]).

declare_item((:- dynamic(Predicates))) :- !, declare(Predicates).
declare_item((:- _)) :- !.
declare_item(Clause) :- % add_item/3 reports any fault in the head
    head_and_body(Clause, Head, _),
    catch(declare_head(Head), _, true).

add_item((:- dynamic(_)), _, _) :- !.
add_item((:- initialization(_)), _, _) :- !.
add_item((:- Goal), Place, _) :- !, run_directive(Goal, Place).
add_item(Clause, Place, Written) :-
    retractall(called(_, _)),
    add_clause(assertz, Clause, Reference),
    assertz(clause_place(Reference, Place)),
    head_and_body(Clause, Head, Body),
    send_slip(Body, Place),
    functor(Head, Name, Arity),
    assertz(clause_text(Name, Arity, Written)),
    forall((called(Callee, Count), \+ first_call(Callee, Count, _)),
           assertz(first_call(Callee, Count, Place))).

run_directive(Goal, Place) :-
    send_busy(Place),
    (   call_cleanup(once(catch(call_guarded(Goal), halted, true)), send_busy(at(0, 0)))
    ->  true
    ;   send_warning(Place, directive_failed, [shown(Goal)])
    ).

% A directive that runs away ends the engine, so Statewalk is told its place beforehand.
send_busy(at(Part, Line)) :- send([busy, Part, Line]), flush_output(user_output).
