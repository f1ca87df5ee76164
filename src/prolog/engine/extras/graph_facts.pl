% Reads the clauses of a graph file, for puzzles/graph/formats/prolog_clauses.cpp. It runs nothing.

request(facts(Text)) :-
    set_prolog_flag(allow_variable_name_as_functor, true), % Road(a,b)
    setup_call_cleanup(open_string(Text, Stream), send_clauses(Text, Stream), close(Stream)).

send_clauses(Text, Stream) :-
    repeat,
    (at_end_of_stream(Stream) -> ! ; once(send_next(Text, Stream)), fail).

send_next(Text, Stream) :-
    character_count(Stream, From),
    (   read_term(Stream, Term, [subterm_positions(Place), variable_names(Names),
                                 syntax_errors(quiet)]),
        send_read(Term, Place, Names, Text)
    ;   character_count(Stream, To),
        written(Text, From, To, Written),
        send([unread, From, Written])
    ).

send_read(Term, term_position(From, _, NameFrom, NameTo, Places), Names, Text) :-
    compound_name_arguments(Term, Name, Arguments),
    (   memberchk(Name, [:-, ?-, -->])
    ->  (Arguments = [Head, _] -> Head \= (_, _), send([rule, From]) ; true)
    ;   From == NameFrom, Places = [_|_],
        (is_general(Arguments, Names) -> Kind = general ; Kind = fact),
        written(Text, From, NameTo, Relation),
        write_field(Kind), write_field(From), write_field(Relation),
        send_arguments(Arguments, Places, Text),
        send_items(Arguments, Places, Text)
    ).

% A name is sent as it is written, so that 007 and Arad stay what they are.
send_arguments([], _, _) :- put_char(user_output, '\36\').
send_arguments([Argument|Arguments], [Place|Places], Text) :-
    arg(1, Place, From), arg(2, Place, To),
    written(Text, From, To, Written),
    (   atomic(Argument), string_code(1, Written, Mark), (Mark == 0'\' ; Mark == 0'")
    ->  put_char(user_output, q), send_field(Argument)
    ;   put_char(user_output, w), write_field(Written)
    ),
    send_arguments(Arguments, Places, Text).

% The list in neighbours(a, [b, c]).
send_items([Node, List], [_, Place], Text) :-
    is_list(List), \+ is_list(Node),
    (List == [] -> Places = [] ; Place = list_position(_, _, Places, none)),
    !,
    write_field(items),
    send_arguments(List, Places, Text).
send_items(_, _, _).

% This is faster than send_field/1. The text holds no character that ends a field.
write_field(Atomic) :- write(user_output, Atomic), put_char(user_output, '\37\').

written(Text, From, To, Written) :- Length is To - From, sub_string(Text, From, Length, _, Written).

% The fact holds _, a list's tail, or the same variable twice. Names may share a part after a dash.
is_general(Arguments, Names) :-
    term_variables(Arguments, Variables),
    Variables \== [],
    (   \+ same_size(Variables, Names)
    ;   has_tail(Arguments)
    ;   bind_plain_names(Names), first_words(Arguments, Words),
        term_variables(Words, All), term_singletons(Words, Once), \+ same_size(All, Once)
    ).

% Only a variable that begins with A to Z is suspect. Any other, such as _hub, is a name.
bind_plain_names([]).
bind_plain_names([Name = Variable|Names]) :-
    (sub_atom(Name, 0, 1, _, First), char_code(First, Code), Code =< 0'Z -> true ; Variable = Name),
    bind_plain_names(Names).

has_tail(Term) :-
    compound(Term),
    (Term = [_|Tail], var(Tail) ; arg(_, Term, Part), has_tail(Part)).

first_words([], []).
first_words([Argument|Arguments], Words) :-
    (   nonvar(Argument), Argument = Left-_
    ->  first_words([Left|Arguments], Words)
    ;   Words = [Argument|Rest], first_words(Arguments, Rest)
    ).
