% Measure water with a tap and two unmarked jugs.
% A state jugs(S, B) has S litres in the small jug
% and B in the big one. A word with a capital
% letter stands for any value, and so does _ .
% Read :- as "if" and a comma as "and".

sizes(3, 5).    % Change the jugs' sizes here.
start(jugs(0, 0)).
goal(jugs(_, 4)).

% step(Move, Before, After)
step(fill(small), jugs(S, B), jugs(Full, B)) :-
    sizes(Full, _), S < Full.
step(fill(big), jugs(S, B), jugs(S, Full)) :-
    sizes(_, Full), B < Full.
step(empty(small), jugs(S, B), jugs(0, B)) :-
    S > 0.
step(empty(big), jugs(S, B), jugs(S, 0)) :-
    B > 0.
step(pour(small), jugs(S, B), jugs(S1, B1)) :-
    sizes(_, Full), pour(S, B, Full, S1, B1).
step(pour(big), jugs(S, B), jugs(S1, B1)) :-
    sizes(Full, _), pour(B, S, Full, B1, S1).

% Pour until one jug is empty or the other full.
pour(From, To, Full, From1, To1) :-
    Flow is min(From, Full - To), Flow > 0,
    From1 is From - Flow, To1 is To + Flow.

% ---- The puzzle works without the rest. ----

% In quotes, \c continues a text on the next line.
goal_words(['Get exactly ', N,
            ' litres into the big jug.']) :-
    goal(jugs(_, N)).
rule_words('Fill a jug, empty it, or pour it \c
            into the other.').

% A state that is no goal needs one move at least.
estimate(one_more, State, H) :-
    goal(State) -> H = 0 ; H = 1.

% A shape is written like this:
% kind(Name, X, Y, Width, Height, Colour, Label)
% X is its middle and Y is its bottom. The label
% may be left out.
draw(jugs(S, B), Shape) :-
    sizes(Small, Big),
    Litre is 5 / max(Small, Big),
    member(jug(Name, X, Has, Size),
           [jug(small, -2, S, Small),
            jug(big, 2, B, Big)]),
    Top is Has * Litre,
    Rim is Size * Litre + 0.3,
    Water = box(water(Name), X, 0, 3, Top, water),
    Jug = cup(Name, X, 0, 3, Rim, grey, Has/Size),
    member(Shape, [Water, Jug]).
draw(_, box(table, 0, -0.5, 12, 0.4, brown)).
draw(_, box(fill, -5.1, 3.5, 1.8, 1, blue, tap)).
draw(_,
     boat(empty, 5.1, -0.1, 1.8, 1, grey, sink)).
