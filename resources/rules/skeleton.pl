% A tiny puzzle to turn into your own:
% get from 1 to 10.

% The state to begin with. It may be a number, a
% word, a list such as [a, b, c], or a term such
% as at(2, 3).
start(1).

% The state to reach.
goal(10).

% The moves. Each is written like this:
% step(Move, Before, After) :- what must be true.
step(add_one, N, M) :- M is N + 1, M =< 10.
step(double,  N, M) :- M is N * 2, M =< 10.

% For a picture of your own, take the % off the
% next two lines.
% draw(_, box(track, 5.5, -0.3, 10, 0.3, grey)).
% draw(N, hop(oval(ball, N, 0, 1, 1, orange, N))).
