#pragma once

#include "model/setup.h"
#include "prompt/answers.h"

namespace statewalk::prompt {

/// hanoi_state(Rings,State) and hanoi_state(Rings,Pegs,State).
Facts hanoiStates(Arguments& arguments);

/// hanoi_int(Move,Before,After), where at least one of the states is known.
Facts hanoiMoves(Arguments& arguments);

/// hanoi(Rings), hanoi(Rings,Pegs), hanoi(Start) and hanoi(Start,Goal).
Setup hanoiSetup(const Arguments& arguments);

} // namespace statewalk::prompt
