% The Towers of Hanoi, for any number of pegs and
% rings. A state has a list for each peg, with its
% rings from the top down. Ring 1 is the smallest.
% [Top|Rest] is a list that begins with Top.

% Change the numbers here.
% How much does a fourth peg help?
pegs(3).
rings(3).

start([Tower|Bare]) :- tower(Tower), bare(Bare).
goal(State) :- tower(Tower), last(State, Tower).

tower(Tower) :- rings(N), numlist(1, N, Tower).
bare(Pegs) :-
    pegs(N), findall([], between(2, N, _), Pegs).

% step(Move, Before, After)
% Move a top ring to another peg.
step(move(From, To), Before, After) :-
    swap(From, [Ring|Rest], Rest, Before, Mid),
    swap(To, Peg, [Ring|Peg], Mid, After),
    From \= To, fits(Ring, Peg).

fits(_, []).
fits(Ring, [Top|_]) :- Ring < Top.

% Peg number N was Old, and becomes New.
swap(N, Old, New, Before, After) :-
    nth1(N, Before, Old, Others),
    nth1(N, After, New, Others).

% ---- The puzzle works without the rest. ----

goal_words('Move the whole tower to the last \c
            peg.').
rule_words('Move a top ring, but never onto a \c
            smaller one.').

% Each ring that is not on the last peg must move.
estimate(rings_away, State, H) :-
    rings(N), last(State, Peg),
    length(Peg, On), H is N - On.

% A shape is written like this:
% kind(Name, X, Y, Width, Height, Colour, Label)
% hop(Shape) lifts it over the others as it moves.
draw(State, Shape) :-
    nth1(P, State, _), rings(N),
    X is P * (N + 2), W is N + 1.9,
    Pole = box(P, X, 0, 0.4, N + 0.7, brown),
    Base = box(P, X, -0.9, W, 0.9, brown, P),
    member(Shape, [Pole, Base]).
draw(State, hop(Ring)) :-
    nth1(P, State, Peg), rings(N),
    append(_, [R|Under], Peg),
    X is P * (N + 2), length(Under, Y),
    Ring = box(ring(R), X, Y, R + 1, 1, R, R).
