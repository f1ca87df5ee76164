% A farmer must take a wolf, a goat and a cabbage
% over a river. The boat holds the farmer and one
% more. A state banks(Left, Right) lists who is on
% each bank.

% Change who travels, and who eats whom, here.
cargo([wolf, goat, cabbage]).
eats(wolf, goat).
eats(goat, cabbage).

start(banks(All, [])) :-
    cargo(C), sort([farmer|C], All).
goal(banks([], _)).

% step(Move, Before, After)
% Row to the right, or to the left.
step(Move, banks(L, R), banks(L1, R1)) :-
    row(Move, L, R, L1, R1).
step(Move, banks(L, R), banks(L1, R1)) :-
    row(Move, R, L, R1, L1).

% Sorting gives each state only one spelling.
row(Move, Here, There, Here1, There1) :-
    member(farmer, Here),
    crew(Move, Here, Crew),
    subtract(Here, Crew, Here1), safe(Here1),
    append(Crew, There, All), sort(All, There1).

crew(alone, _, [farmer]).
crew(take(X), Bank, [farmer, X]) :-
    member(X, Bank), X \= farmer.

% Read \+ as "it is not true that".
safe(Bank) :- \+ danger(Bank).
danger(Bank) :-
    eats(A, B), member(A, Bank), member(B, Bank).

% ---- The puzzle works without the rest. ----

goal_words('Bring everybody over to the right \c
            bank.').
rule_words('The farmer rows alone or with one \c
            passenger.').
rule_words(['Left alone, the ', A,
            ' eats the ', B, '.']) :- eats(A, B).

% Each passenger who still waits needs a crossing.
estimate(waiting, banks(Left, _), H) :-
    delete(Left, farmer, Rest), length(Rest, H).

% A shape is written like this:
% kind(Name, X, Y, Width, Height, Colour, Label)
% with(boat, Shape) makes it go with the boat.
draw(_, box(_, X, -1, W, H, Colour)) :-
    cargo(C), length(C, N),
    H is max(N, 2) * 1.25 + 1.5,
    member(X/W/Colour, [0/7.4/water,
           -5.8/4.6/green, 5.8/4.6/green]).
draw(State, with(boat, Who)) :-
    side(farmer, State, Side), X is Side * 4.2,
    Who = person(farmer, X, 0, 1.3, 2.4, blue).
draw(State, with(boat, Who)) :-
    cargo(C), nth0(I, C, Name),
    side(Name, State, Side),
    X is Side * 6.4, Y is I * 1.25,
    Who = box(Name, X, Y, 2.7, 1.1, white, Name).
draw(State, Boat) :-
    side(farmer, State, Side), X is Side * 1.3,
    Boat = boat(boat, X, -0.7, 4.4, 0.8, brown).

side(Who, banks(L, _), -1) :- member(Who, L).
side(Who, banks(_, R), 1) :- member(Who, R).
