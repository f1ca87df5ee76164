#pragma once

#include <string>
#include <vector>

namespace statewalk {

/// A line of a lesson's file: "@name text" or, with no name, some of its prose.
struct LessonLine {
    int number = 0;
    std::string name; ///< a heading's is "#" or "##"
    std::string text;
};

/// Leaves out the comments. An empty line stays, since it ends a paragraph. Throws InputError.
std::vector<LessonLine> readLessonLines(std::string_view bytes);

} // namespace statewalk
