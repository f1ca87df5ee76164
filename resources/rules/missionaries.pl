% Missionaries and cannibals must cross a river
% in a small boat. A state left(M, C, Boat) counts
% who is on the left bank. Boat is 1 if the boat
% is there too, and 0 if it is not.

% Change the numbers here.
% Can 4 of each cross with 2 seats?
each(3).
seats(2).

start(left(N, N, 1)) :- each(N).
goal(left(0, 0, 0)).

% step(Move, Before, After)
step(over(M, C),
     left(M0, C0, 1), left(M1, C1, 0)) :-
    crew(M, C), M1 is M0 - M, C1 is C0 - C,
    allowed(M1, C1).
step(back(M, C),
     left(M0, C0, 0), left(M1, C1, 1)) :-
    crew(M, C), M1 is M0 + M, C1 is C0 + C,
    allowed(M1, C1).

% Somebody must row, and everybody needs a seat.
crew(M, C) :-
    seats(S), between(0, S, M), between(0, S, C),
    M + C >= 1, M + C =< S.

% Both banks must be safe.
allowed(M, C) :-
    each(N), between(0, N, M), between(0, N, C),
    safe(M, C), safe(N - M, N - C).

% Read ; as "or".
safe(M, C) :- M =:= 0 ; M >= C.

% ---- The puzzle works without the rest. ----

goal_words('Bring everybody over to the right \c
            bank.').
rule_words(['The boat takes up to ', S,
            ' people.']) :- seats(S).
rule_words('Cannibals (C) must never outnumber \c
            the missionaries (M) on a bank.').
rule_words('over(2,0) takes 2 M and 0 C.').

% Even if the boat came back by itself, it would
% need this many crossings.
estimate(boatloads, left(M, C, _), H) :-
    seats(S), H is ceiling((M + C) / S).

% A shape is written like this:
% kind(Name, X, Y, Width, Height, Colour, Label)
% with(boat, Shape) makes it go with the boat.
draw(_, box(river, 0, -1.3, 5, 1, water)).
draw(_, box(_, X, -1.3, N * 2, 1.3, green)) :-
    each(N), member(Side, [-1, 1]),
    X is Side * (2.5 + N).
draw(left(M, C, _), with(boat, P)) :-
    each(N), between(1, N, I),
    member(Who/Left/Hue/Gap,
           ['M'/M/blue/0, 'C'/C/orange/N]),
    (I =< Left -> X is I - N - 3 - Gap
                ; X is I + 2 + Gap),
    P = person(Who-I, X, 0, 0.95, 2.2, Hue, Who).
draw(left(_, _, B),
     boat(boat, 1 - 2 * B, -0.6, 3, 0.8, brown)).
