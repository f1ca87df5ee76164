#include "puzzles/graph/formats/list_remarks.h"

#include "text/strings.h"

namespace statewalk::graph {
namespace {

/// What stands before the colon or the equals sign. Empty if the line has neither.
std::string_view subjectOf(const Line& line) {
    const std::size_t mark = line.text.find_first_of(":=");
    return mark == std::string_view::npos ? "" : trimmed(line.text.substr(0, mark));
}

} // namespace

bool isRemark(const Line& line) {
    const std::string key = lowerCase(subjectOf(line));
    return key == "start" || key == "goal" || key == "goals" ||
           (key.starts_with("h(") && key.ends_with(')'));
}

void readRemark(const Line& line, Builder& builder, DecimalMarks& marks) {
    const std::string_view subject = subjectOf(line);
    const std::string_view rest = trimmed(line.text.substr(line.text.find_first_of(":=") + 1));
    const std::string key = lowerCase(subject);
    if (key.starts_with("h(")) {
        builder.add({line.number, unquoted(subject.substr(2, subject.size() - 3)),
                     readEstimate(rest, line.number)});
        return marks.noteAmount(rest, line.number);
    }
    const char separator = rest.find(',') == std::string_view::npos ? ' ' : ',';
    for (const std::string& node :
         key == "goals" ? cellsOf({line.number, rest}, separator) : Cells{unquoted(rest)})
        builder.add(
            {.line = line.number, .node = node, .start = key == "start", .goal = key != "start"});
}

} // namespace statewalk::graph
