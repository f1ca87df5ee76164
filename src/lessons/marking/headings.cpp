#include "lessons/marking/headings.h"

#include "text/strings.h"

#include <algorithm>
#include <map>

namespace statewalk {

std::string usualHeading(const std::string& heading) {
    static const std::map<std::string, std::string> synonyms{
        {"name", "pupil"},         {"student", "pupil"},    {"pupil name", "pupil"},
        {"student name", "pupil"}, {"answer", "moves"},     {"solution", "moves"},
        {"board", "start"},        {"question", "exercise"}};
    std::string name = lowerCase(heading);
    std::ranges::replace(name, '\n', ' ');
    const auto synonym = synonyms.find(name);
    return synonym == synonyms.end() ? name : synonym->second;
}

bool looksLikeHeader(const Cells& cells) {
    const auto has = [&](const char* name) {
        return std::ranges::count(cells, name, usualHeading) > 0;
    };
    return has("pupil") + has("puzzle") + has("start") + has("moves") >= 3;
}

} // namespace statewalk
