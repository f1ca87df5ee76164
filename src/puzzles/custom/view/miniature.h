#pragma once

#include "puzzles/custom/view/illustrator.h"

namespace statewalk::custom {

/// It shows only the part in which states differ, so that this is as large as can be. Where it
/// is painted too small even so, and the text would be easier to read, it shows the text.
Picture miniatureOf(const Illustrator& illustrator, State state, const std::string& text);

/// A state's text, which takes the place of a drawing that is not known yet or is too large.
Sprite standIn(const std::string& text, Point room);

} // namespace statewalk::custom
