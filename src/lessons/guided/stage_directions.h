#pragma once

#include "lessons/guided/lesson.h"
#include "lessons/guided/lesson_lines.h"

// The lines of a lesson that arrange the window: @view, @show, @point, @editor and @speed.
namespace statewalk {

/// The view that shows the puzzle alone, with nothing on screen that could give an answer away.
inline constexpr std::string_view boardAlone = "board";

/// Reads one such line into the step. Returns false for any other line. Throws InputError.
bool readStageDirection(const LessonLine& line, LessonStep& step);

/// A panel's name begins with that of its view. The drawings are on the Play board.
std::string viewThatHolds(const std::string& name);

/// Whether the computer plays the step's solution unasked, since there is no button to press.
bool playsByItself(const LessonStep& step);

/// Whether the step points at the button of a panel.
bool pointsAtPanel(const LessonStep& step);

/// The panels that a view always had when format 1 was made. Lessons of that format speak of them.
std::vector<std::string> panelsOfFormatOne(const std::string& view);

} // namespace statewalk
