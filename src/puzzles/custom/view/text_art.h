#pragma once

#include "model/puzzle.h"
#include "puzzles/custom/view/illustrator.h"

namespace statewalk::custom {

/// The state's drawing in characters, with `text` below it. Every line ends with a line break.
std::string textArt(const Illustrator& illustrator, State state, const std::string& text);

/// Shows the shapes of draw/2 moving on the terminal.
std::unique_ptr<Storyboard> makeShapeStoryboard(PuzzlePtr puzzle,
                                                std::shared_ptr<const Illustrator> illustrator);

} // namespace statewalk::custom
