#pragma once

#include "search/core/algorithm.h"

namespace statewalk {

// best_first.cpp
Algorithm breadthFirst();
Algorithm depthFirst();
Algorithm uniformCost();
Algorithm dijkstrasAlgorithm();
Algorithm hillClimbingThatBacksUp();
Algorithm greedy();
Algorithm aStar();
Algorithm weightedAStar();

// deepening.cpp
Algorithm depthLimited();
Algorithm iterativeDeepening();
Algorithm idaStar();

// A file each
Algorithm bidirectional();
Algorithm beam();
Algorithm hillClimbing();
Algorithm fisher();

} // namespace statewalk
