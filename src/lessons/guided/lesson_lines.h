#pragma once

#include <string>
#include <vector>

namespace statewalk {

/// One line of a lesson's file: a command ("@name text"), a heading, or prose.
struct LessonLine {
    int number = 0;
    std::string name;  ///< "@name" for a command, "#" or "##" for a heading, empty for prose
    std::string text;  ///< the rest of the line
    std::string block; ///< after @prolog or @model: the lines up to @end, just as they stand
};

/// Splits a lesson's file into lines. Comments are left out, but empty lines are kept, since they
/// end paragraphs. Throws InputError.
std::vector<LessonLine> readLessonLines(std::string_view bytes);

} // namespace statewalk
