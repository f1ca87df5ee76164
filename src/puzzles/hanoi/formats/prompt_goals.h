#pragma once

#include "model/prompt_goal.h"

namespace statewalk::hanoi {

/// The goals hanoi, hanoi_state and hanoi_int, for the ?- prompt.
std::vector<prompt::Goal> promptGoals();

/// The facts for hanoi_state(Rings,State) and hanoi_state(Rings,Pegs,State).
prompt::Facts hanoiStates(prompt::Arguments& arguments);

/// The facts for hanoi_int(Move,Before,After), where at least one of the states is known.
prompt::Facts hanoiMoves(prompt::Arguments& arguments);

/// The problem that hanoi(Rings), hanoi(Rings,Pegs), hanoi(Start) or hanoi(Start,Goal) asks for.
Setup hanoiSetup(const prompt::Arguments& arguments);

} // namespace statewalk::hanoi
