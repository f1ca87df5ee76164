% A program's input and output. Only at the prompt is anybody there to read or to type.

:- dynamic at_prompt/0.
:- dynamic typed/1.  % typed(Codes): what is left of the last line that was typed
:- dynamic input_has_ended/0.
:- dynamic column/1. % how much has been written on the screen's current line

request(at_prompt) :- assertz(at_prompt).

emit(Text) :-
    (   at_prompt
    ->  send([output, Text]),
        flush_output(user_output),
        move_column(Text)
    ;   true
    ).

move_column(Text) :-
    (retract(column(Before)) -> true ; Before = 0),
    (   split_string(Text, "\n", "", [_, Second|Rest])
    ->  joined(_, [Last], [Second|Rest]), !, string_length(Last, After)
    ;   string_length(Text, Length), After is (Before + Length) mod 1000
    ),
    assertz(column(After)).

emit_term(Term, Options) :-
    format(string(Text), '~W', [Term, [numbervars(true), module(program)|Options]]),
    emit(Text).

emit_spaces(Expression) :-
    Count is max(0, Expression),
    format(string(Text), '~*c', [Count, 0' ]),
    emit(Text).

% Old programs write a character as a number, as "x" or as 'x'.
emit_character(Character) :-
    (   integer(Character) -> string_codes(Text, [Character])
    ;   text_to_string(Character, Text), string_length(Text, 1) -> true
    ;   throw(error(type_error(character, Character), _))
    ),
    emit(Text).

% Column stops count from the start of the line, so the text is made after as many spaces.
emit_formatted(Format, Arguments) :-
    expect_plain_format(Format),
    (column(Column) -> true ; Column = 0),
    with_output_to(string(Padded), (tab(Column), format(Format, Arguments))),
    sub_string(Padded, Column, _, 0, Text),
    emit(Text).

format_into(Sink, Format, Arguments) :-
    must_be_bound(Sink),
    (   Sink == user_output
    ->  emit_formatted(Format, Arguments)
    ;   memberchk(Sink, [atom(_), string(_), codes(_), chars(_)])
    ->  expect_plain_format(Format), format(Sink, Format, Arguments)
    ;   throw(fault(stream, [shown(Sink)]))
    ).

% ~@ and ~W can call goals, so only the other directives are let through.
expect_plain_format(Format) :-
    text_to_string(Format, Text),
    string_chars(Text, Characters),
    (plain_format(Characters) -> true ; throw(fault(format_directive, [term(Text)]))).

plain_format([]).
plain_format([~|Rest]) :- !, plain_directive(Rest).
plain_format([_|Rest]) :- plain_format(Rest).

plain_directive(['`', _|Rest]) :- !, plain_directive(Rest).
plain_directive([Count|Rest]) :- sub_atom('0123456789*', _, 1, _, Count), !, plain_directive(Rest).
plain_directive([Letter|Rest]) :-
    sub_atom('acdDefgiIknNpqrRstw|+~', _, 1, _, Letter),
    !,
    plain_format(Rest).

% Waits for Statewalk's reply, in the middle of a request. The user may have given up the query.
hear(Reply) :-
    finish_answer,
    read(user_input, Heard),
    (memberchk(Heard, [stop, end_of_file]) -> throw(halted) ; Reply = Heard).

forget_typing :- retractall(typed(_)), retractall(input_has_ended), retractall(column(_)).

% Asks for a line. Statewalk answers line(Text), or anything else if there is no more input.
typed_line(Codes) :-
    at_prompt,
    \+ input_has_ended,
    send([reading]),
    (hear(line(Text)) -> true ; assertz(input_has_ended), fail),
    retractall(column(_)),
    string_concat(Text, "\n", Line),
    string_codes(Line, Codes).

next_code(Code) :-
    (   (retract(typed([First|Rest])) ; typed_line([First|Rest]))
    ->  retractall(typed(_)), assertz(typed(Rest)), Code = First
    ;   Code = -1
    ).

next_visible_code(Code) :-
    next_code(Next),
    (between(0, 32, Next) -> next_visible_code(Code) ; Code = Next).

next_character(Character) :-
    next_code(Code),
    (Code < 0 -> Character = end_of_file ; char_code(Character, Code)).

next_term(Term) :- next_term("", Term).

next_term(Before, Term) :-
    (   typed_line(Codes)
    ->  format(string(Text), '~w~s', [Before, Codes]),
        (   split_string(Text, "", " \t\n", [Trimmed]), string_concat(_, ".", Trimmed)
        ->  read_user_term(Text, Term, [])
        ;   next_term(Text, Term)
        )
    ;   Term = end_of_file
    ).
