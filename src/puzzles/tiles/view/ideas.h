#pragma once

#include "model/stage.h"
#include "puzzles/tiles/board.h"

// The ideas that can be drawn on the tiles: Manhattan distance, and the pairs out of order.
namespace statewalk::tiles {

std::vector<Idea> ideasFor(Grid grid);
/// Adds the moment's idea to a picture of the board, and makes room for it outside the tray.
void drawIdea(Picture& picture, const Moment& moment, Grid grid, State goal);
std::string concludeFrom(const Idea& idea, Grid grid, State state, State goal);

} // namespace statewalk::tiles
