#pragma once

// Each of these is one JSON object, on one line. The JSON library is slow to compile, so it
// stays behind this header.

#include "lessons/judge.h"

namespace statewalk::cli {

std::string outcomeAsJson(const Puzzle& puzzle, const Outcome& outcome);
std::string judgementAsJson(const Puzzle& puzzle, const Judgement& judgement);
std::string badLineAsJson(int line, const std::string& message);

} // namespace statewalk::cli
