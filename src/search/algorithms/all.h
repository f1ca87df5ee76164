#pragma once

#include "search/algorithm.h"

namespace statewalk {

Algorithm aStar();
Algorithm idaStar();
Algorithm bidirectional();
Algorithm beam();

} // namespace statewalk
