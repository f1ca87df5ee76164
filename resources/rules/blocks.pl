% Restack some blocks, one at a time.
% A state lists the stacks, and each stack lists
% its blocks from the top down.
% [Top|Rest] is a list that begins with Top.

% Change the blocks here. Another [] makes room
% for a stack.
start([[c, a], [b], []]).
goal([[a, b, c], [], []]).

% step(Move, Before, After)
% Put a top block on another stack.
step(put(Block, To), Before, After) :-
    swap(From, [Block|Rest], Rest, Before, Mid),
    swap(To, Stack, [Block|Stack], Mid, After),
    From \= To.

% Stack number N was Old, and becomes New.
swap(N, Old, New, Before, After) :-
    nth1(N, Before, Old, Others),
    nth1(N, After, New, Others).

% ---- The puzzle works without the rest. ----

rule_words('Move a block that has nothing on \c
            top of it.').

% A block must move if it is in the wrong place,
% or if anything under it is.
estimate(misplaced, State, H) :-
    findall(Block, wrong(Block, State), Wrong),
    length(Wrong, H).

wrong(Block, State) :-
    goal(Goal),
    stands(Block, N, Under, State),
    \+ stands(Block, N, Under, Goal).

stands(Block, N, Under, State) :-
    nth1(N, State, Stack),
    append(_, [Block|Under], Stack).

% A shape is written like this:
% kind(Name, X, Y, Width, Height, Colour, Label)
% hop(Shape) lifts it over the others as it moves.
draw(State, Base) :-
    nth1(N, State, _), X is N * 1.6,
    Base = box(N, X, -0.5, 1.55, 0.5, brown, N).
draw(State, hop(box(B, X, Y, 1.1, 1, Hue, B))) :-
    flatten(State, Blocks), sort(Blocks, Sorted),
    nth0(I, Sorted, B), Hue is 1 + I * 3,
    stands(B, N, Under, State),
    X is N * 1.6, length(Under, Y).
