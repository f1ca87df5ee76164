#pragma once

#include "model/stage.h"

// Icons that any puzzle's editor may give to its tools.
namespace statewalk::tool_icons {

LineDrawing line();
LineDrawing arrow();
LineDrawing move();
LineDrawing start();
LineDrawing goal();
LineDrawing moreGoals();
LineDrawing eraser();
LineDrawing bricks();
/// Wavy lines, one above another.
LineDrawing waves(int count);

} // namespace statewalk::tool_icons
