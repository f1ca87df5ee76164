#include "lessons/guided/prolog_text.h"

#include "puzzles/catalog.h"
#include "puzzles/own_heuristics.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <sstream>

namespace statewalk {

bool hasOwnRules(const Setup& setup) {
    return findKind(setup.kind).writtenInProlog;
}

std::string prologOf(const Setup& setup) {
    if (hasOwnRules(setup)) return setup.source;
    const auto text = setup.options.find(heuristicFileOption);
    return text == setup.options.end() ? "" : text->second;
}

Setup withProlog(Setup setup, const std::string& text) {
    if (hasOwnRules(setup))
        setup.source = text;
    else if (text.empty())
        setup.options.erase(heuristicFileOption);
    else
        setup.options[heuristicFileOption] = text;
    return setup;
}

ModelText readModelText(const LessonLine& line, const std::string& given) {
    if (given.empty())
        throw InputError(say("First give the text that the pupil begins with, after @prolog."));
    if (line.text.empty()) return {line.block};

    constexpr std::string_view instead = "instead of ";
    if (!lowerCase(line.text).starts_with(instead))
        throw InputError(
            say("After @model write nothing, or else “instead of” and the line to replace."));
    const std::string_view replaced = trimmed(std::string_view(line.text).substr(instead.size()));
    ModelText model;
    int found = 0;
    std::istringstream lines(given);
    for (std::string old; std::getline(lines, old);) {
        const bool isReplaced = trimmed(old) == replaced;
        model.text += isReplaced ? line.block : old + '\n';
        if (isReplaced) ++found;
        if (found == 0) ++model.linesBefore;
    }
    if (found != 1)
        throw InputError(say("The line %1 must stand once in the Prolog, but it stands %2 times.",
                             quote(replaced), found));
    return model;
}

} // namespace statewalk
