% Some people must cross a narrow bridge at
% night. It bears two at a time, and nobody can
% cross without the only torch.
% A state night(Torch, Left, Right) says on which
% side the torch is, and who is on each side.

% Change the people here: each is the minutes
% that they need. No two may be the same.
people([1, 2, 5, 10]).

start(night(left, All, [])) :-
    people(P), sort(P, All).
goal(night(right, [], _)).

% step(Move, Before, After, Cost)
step(over(Who), night(left, L, R),
     night(right, L1, R1), Minutes) :-
    walk(Who, L, R, L1, R1, Minutes).
step(back(Who), night(right, L, R),
     night(left, L1, R1), Minutes) :-
    walk(Who, R, L, R1, L1, Minutes).

% Two people walk at the pace of the slower one.
walk(Who, Here, There, Here1, There1, Minutes) :-
    party(Who, Here), max_list(Who, Minutes),
    subtract(Here, Who, Here1),
    append(Who, There, All), sort(All, There1).

party([A], Side) :- member(A, Side).
party([A, B], Side) :-
    member(A, Side), member(B, Side), A < B.

% ---- The puzzle works without the rest. ----

goal_words('Bring everybody over in the fewest \c
            minutes.').
rule_words('One or two people cross, with the \c
            torch.').
rule_words('They need as many minutes as the \c
            slower one.').

% The slowest person who waits must still cross.
estimate(slowest, night(_, Left, _), H) :-
    max_list([0|Left], H).

% A shape is written like this:
% kind(Name, X, Y, Width, Height, Colour, Label)
% with(torch, Shape) makes it go with the torch.
draw(_, box(river, 0, -1.6, 5, 0.6, water)).
draw(_, box(bridge, 0, -0.25, 5.4, 0.25, brown)).
draw(_, box(_, X, -1.6, W, 1.6, grey)) :-
    people(P), length(P, N), W is N * 1.2 + 0.2,
    member(Side, [-1, 1]),
    X is Side * (2.5 + W / 2).
draw(night(_, Left, _), with(torch, Who)) :-
    people(P), nth1(I, P, T),
    (member(T, Left) -> Side = -1 ; Side = 1),
    X is Side * (2 + I * 1.2),
    Who = person(walker(T), X, 0, 1.1, 2.2, I, T).
draw(night(Side, _, _), Torch) :-
    (Side = left -> X = -2 ; X = 2),
    Torch = oval(torch, X, 2.3, 0.6, 1, yellow).
