% The optional parts of a puzzle that are for people: draw/2, goal_words/1 and rule_words/1.

request(words) :-
    forall((item_of([goal_words, rule_words], Name), own(Name, 1), Goal =.. [Name, Words],
            own_call(Goal)),
           (as_text(Words, Text), send([Name, Text]))).

% Each shape becomes Kind(Name, X, Y, Width, Height, Colour, Label, Motion), with its sums done.
shapes_of(State, Shapes) :-
    own(draw, 2),
    !,
    renamed(draw(State, Shape), Goal),
    Count = count(0),
    findall(Shape, (call(Goal), count_shape(Count, State)), Answers),
    (   acyclic_term(Answers), checked_shapes(Answers, Shapes)
    ->  true
    ;   blame(Goal, shape_fault(State, Shape))
    ).
shapes_of(_, []).

count_shape(Count, State) :-
    arg(1, Count, Before),
    After is Before + 1,
    nb_setarg(1, Count, After),
    (   After =< 400
    ->  true
    ;   renamed(draw(_, _), Goal),
        once((clause(Goal, _, Reference), clause_place(Reference, Place) ; Place = at(0, 0))),
        throw(placed(Place, fault(many_shapes, [400, shown(State)])))
    ).

checked_shapes([], []).
checked_shapes([Answer|Answers], [Shape|Shapes]) :-
    catch(checked_shape(Answer, slide, Shape), fault(_, _), fail),
    checked_shapes(Answers, Shapes).

shape_fault(State, Shape, fault(cyclic, ['', shown(State)])) :- \+ acyclic_term(Shape), !.
shape_fault(_, Shape, fault(Kind, Details)) :-
    catch((checked_shape(Shape, slide, _), fail), fault(Kind, Details), true).

checked_shape(Given, _, Shape) :-
    nonvar(Given),
    (Given = hop(Inner), Motion = hop ; Given = with(Leader, Inner), Motion = with(Name)),
    !,
    as_name(Leader, Name),
    checked_shape(Inner, Motion, Shape).
checked_shape(Given, Motion, Shape) :-
    compound(Given),
    compound_name_arguments(Given, Kind, [Id, X, Y, Width, Height, Colour|Rest]),
    memberchk(Kind, [box, oval, cup, boat, person, text, line]),
    (Rest = [] -> Label = '' ; Rest = [Words], as_text(Words, Label)),
    !,
    as_name(Id, Name),
    measures([X, Y, Width, Height], Given, [X1, Y1, Width1, Height1]),
    (   (Kind == line ; Width1 >= 0, Height1 >= 0) -> true
    ;   throw(fault(negative_size, [shown(Given)]))
    ),
    (   (integer(Colour) ; atom(Colour), colour(Colour)) -> true
    ;   throw(fault(bad_colour, [shown(Colour)]))
    ),
    Shape =.. [Kind, Name, X1, Y1, Width1, Height1, Colour, Label, Motion].
checked_shape(Given, _, _) :- throw(fault(bad_shape, [shown(Given)])).

colour(Name) :-
    memberchk(Name, [red, orange, yellow, green, blue, purple, pink, brown, grey, gray, black,
                     white, water]).

measures([], _, []).
measures([Sum|Sums], Shape, [Value|Values]) :-
    (   catch(Value is float(Sum), error(_, _), fail), abs(Value) =< 1.0e6 -> true
    ;   throw(fault(bad_measure, [shown(Sum), shown(Shape)]))
    ),
    measures(Sums, Shape, Values).

as_name(Term, Name) :- var(Term) -> Name = '' ; format(atom(Name), '~W', [Term, [max_depth(20)]]).

% Text in double quotes is a list of codes. Any other list is written piece by piece.
as_text(Codes, Text) :-
    is_list(Codes),
    forall(item_of(Codes, Code), (integer(Code), Code >= 32, Code < 0xD800)),
    !,
    atom_codes(Text, Codes).
as_text(Pieces, Text) :-
    is_list(Pieces),
    !,
    findall(Part, (item_of(Pieces, Piece), as_text(Piece, Part)), Parts),
    atomic_list_concat(Parts, Text).
as_text(Term, Text) :- as_name(Term, Text).
