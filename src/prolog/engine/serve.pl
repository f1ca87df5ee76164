% The engine's main loop. Statewalk sends all the files of this folder, and then requests.
%
% A request is a term with a full stop, and each clause of request/1 answers one kind. The answer is
% a series of records, and the last one is "done". Character 31 ends a field and 30 ends a record.

serve :-
    set_stream(user_output, encoding(utf8)),
    set_stream(user_output, newline(posix)),
    set_stream(user_output, buffer(full)),
    set_stream(user_output, buffer_size(65536)),
    set_stream(user_output, record_position(false)),
    prompt(_, ''),
    set_prolog_flag(stack_limit, 128 000 000),
    set_prolog_flag(quasi_quotations, false), % reading one would run its parser
    op(900, fy, program:not),
    repeat,
    finish_answer,
    read(user_input, Request),
    (   Request == end_of_file
    ->  halt
    ;   catch(request(Request), Error, send_error(Error)) -> fail
    ).

finish_answer :-
    send([done]),
    flush_output(user_output).

send(Fields) :-
    forall(item_of(Fields, Field), send_field(Field)),
    put_char(user_output, '\36\').

% A user's term is sent as writeq/1 writes it, in a way that reads back as the same term.
send_field(term(Term)) :-
    !,
    write_term(user_output, Term, [quoted(true), module(program)]),
    put_char(user_output, '\37\').
% A term in a message is cut short, and its variables get letters.
send_field(shown(Term)) :-
    !,
    copy_term(Term, Copy, _),
    numbervars(Copy, 0, _, [singletons(true)]),
    write_term(user_output, Copy, [quoted(true), numbervars(true), max_depth(12), module(program)]),
    put_char(user_output, '\37\').
send_field(Atomic) :-
    atom_string(Atomic, Text),
    split_string(Text, "\36\\37\", "", Pieces),
    forall(item_of(Pieces, Piece), write(user_output, Piece)),
    put_char(user_output, '\37\').

% Sends a term's structure: a record for the term, and then its parts in the same way.
send_tree(Term) :- var(Term), !, send([variable, '_', 0]).
send_tree(Term) :- number(Term), !, send([number, Term, 0]).
send_tree(Term) :- is_list(Term), !, send_branches(list, '', Term).
send_tree(Term) :- atomic(Term), !, send([atom, Term, 0]).
send_tree(Term) :-
    compound_name_arguments(Term, Name, Arguments),
    send_branches(compound, Name, Arguments).

send_branches(Kind, Name, Parts) :-
    length(Parts, Count),
    send([Kind, Name, Count]),
    forall(item_of(Parts, Part), send_tree(Part)).

% This is member/2. Loading library(lists) for it would slow down every start.
item_of([Item|_], Item).
item_of([_|Items], Item) :- item_of(Items, Item).
