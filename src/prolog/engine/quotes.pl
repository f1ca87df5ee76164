% Says what text in double quotes means.
%
% Old course files expect "abc" to be a list of codes, so it is one unless the program sets the flag
% double_quotes. But write("abc") should print letters. So a goal that could only print the codes or
% refuse them is given the text.

:- dynamic quotes_are/1.

reading_options([module(program), double_quotes(Quotes)]) :-
    (quotes_are(Chosen) -> Quotes = Chosen ; Quotes = codes).

% A term that may hold goals is read with these options, and then goes through with_meaning/3.
options_for_goals(Meaning, [module(program), double_quotes(Quotes)]) :-
    (quotes_are(Quotes) -> Meaning = chosen ; Meaning = usual, Quotes = string).

with_meaning(chosen, Term, Term).
with_meaning(usual, Read, Term) :- with_codes(Read, Term).

with_codes(Read, Codes) :- string(Read), !, string_codes(Read, Codes).
with_codes(Read, Read) :- (\+ compound(Read) ; needs_text(Read)), !.
with_codes(Read, Term) :-
    compound_name_arguments(Read, Name, Arguments),
    all_with_codes(Arguments, Changed),
    compound_name_arguments(Term, Name, Changed).

all_with_codes([], []).
all_with_codes([Read|Others], [Term|Terms]) :-
    with_codes(Read, Term), all_with_codes(Others, Terms).

needs_text(Goal) :-
    compound_name_arity(Goal, Name, Arity),
    memberchk(Name/Arity,
        [ write/1, writeln/1, writeq/1, print/1, format/2, format/3, string/1, atom_length/2,
          atom_concat/3, atomic_list_concat/2, atomic_list_concat/3, sub_atom/5, upcase_atom/2,
          downcase_atom/2, atom_number/2, atom_chars/2, string_concat/3, sub_string/5,
          string_upper/2, string_lower/2 ]),
    \+ own(Name, Arity).
