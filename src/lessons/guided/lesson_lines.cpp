#include "lessons/guided/lesson_lines.h"

#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <sstream>

namespace statewalk {

std::vector<LessonLine> readLessonLines(std::string_view bytes) {
    constexpr int mostLines = 5000;
    std::vector<LessonLine> lines;
    std::istringstream text(decodeText(bytes));
    int number = 0;
    for (std::string whole; std::getline(text, whole);) {
        if (++number > mostLines)
            throw InputError(say("A lesson may have %1 lines at most.", writeCount(mostLines)));
        const std::string_view line = trimmed(whole);
        if (line.starts_with("//")) continue;
        std::size_t nameEnds = 0;
        if (line.starts_with('#')) nameEnds = line.starts_with("##") ? 2 : 1;
        if (line.starts_with('@')) nameEnds = std::min(line.find_first_of(" \t:"), line.size());
        std::string_view rest = line.substr(nameEnds);
        if (line.starts_with('@') && rest.starts_with(':')) rest.remove_prefix(1);
        lines.push_back({number, lowerCase(line.substr(0, nameEnds)), std::string(trimmed(rest))});
    }
    return lines;
}

} // namespace statewalk
