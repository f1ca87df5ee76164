#include "lessons/guided/lesson_lines.h"

#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <QRegularExpression>

#include <sstream>

namespace statewalk {
namespace {

LessonLine splitLessonLine(int number, std::string_view line) {
    std::size_t nameEnds = 0;
    if (line.starts_with('#')) nameEnds = line.starts_with("##") ? 2 : 1;
    if (line.starts_with('@')) nameEnds = std::min(line.find_first_of(" \t:"), line.size());
    std::string_view rest = line.substr(nameEnds);
    if (line.starts_with('@') && rest.starts_with(':')) rest.remove_prefix(1);
    return {number, lowerCase(line.substr(0, nameEnds)), std::string(trimmed(rest))};
}

/// Prolog has signs such as @< and #=, but no @ before a letter.
bool endsProlog(const LessonLine& line) {
    static const QRegularExpression command("^(##|@[a-z])");
    return command.match(QString::fromStdString(line.name)).hasMatch();
}

void expectPrologBelow(const LessonLine& line) {
    if (trimmed(line.block).empty() || (line.name == "@prolog" && !line.text.empty()))
        throw InputError(say("Line %1: Write the Prolog on lines of its own, between %2 and @end.",
                             line.number, line.name));
}

} // namespace

std::vector<LessonLine> readLessonLines(std::string_view bytes) {
    constexpr int mostLines = 5000;
    std::vector<LessonLine> lines;
    std::istringstream text(decodeText(bytes));
    int number = 0;
    bool inBlock = false;
    for (std::string whole; std::getline(text, whole);) {
        if (++number > mostLines)
            throw InputError(say("A lesson may have %1 lines at most.", writeCount(mostLines)));
        const LessonLine line = splitLessonLine(number, trimmed(whole));
        if (!inBlock) {
            if (!trimmed(whole).starts_with("//")) lines.push_back(line);
            inBlock = line.name == "@prolog" || line.name == "@model";
        } else if (line.name == "@end") {
            inBlock = false;
            expectPrologBelow(lines.back());
        } else if (endsProlog(line)) {
            break;
        } else {
            lines.back().block.append(whole, 0, whole.find_last_not_of(" \t\r") + 1) += '\n';
        }
    }
    if (inBlock)
        throw InputError(say("Line %1: The Prolog after %2 must end with a line that says @end.",
                             lines.back().number, lines.back().name));
    return lines;
}

} // namespace statewalk
