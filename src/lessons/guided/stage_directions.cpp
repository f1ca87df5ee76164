#include "lessons/guided/stage_directions.h"

#include "text/input_error.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

namespace statewalk {
namespace {

using Words = std::vector<std::string>;

const Words tabWords{"play", "search", "space", "compare"};
const Words panelWords{"play/moves",   "idea/manhattan", "idea/pairs",      "idea/recursion",
                       "search/code",  "search/table",   "search/frontier", "space/rule",
                       "space/growth", "compare/table"};
const Words buttonWords{"watch", "forward", "back",  "first",   "last",
                        "hint",  "solve",   "reset", "terminal"};

std::string oneOf(const LessonLine& line, std::initializer_list<Words> lists) {
    Words allowed;
    for (const Words& list : lists)
        allowed.insert(allowed.end(), list.begin(), list.end());
    std::string word = lowerCase(line.text);
    if (std::ranges::count(allowed, word) == 0)
        throw InputError(say("After %1 write one of: %2.", line.name, join(allowed, ", ")));
    return word;
}

double readSpeed(const LessonLine& line) {
    const std::string speed = oneOf(line, {{"1", "2", "4", "16", "64", "1024"}});
    return readWholeNumber(speed).value_or(1);
}

} // namespace

std::string viewThatHolds(const std::string& name) {
    return name.starts_with("idea/") ? "play" : name.substr(0, name.find('/'));
}

bool readStageDirection(const LessonLine& line, LessonStep& step) {
    if (line.name == "@view") {
        step.view = oneOf(line, {tabWords, {std::string(boardAlone), "result"}});
        step.showsResult = step.view == "result";
        if (step.showsResult) step.view = "search";
    } else if (line.name == "@show") {
        const std::string name = oneOf(line, {tabWords, panelWords});
        step.laterView = viewThatHolds(name);
        if (name != step.laterView) step.panels.push_back(name);
    } else if (line.name == "@point") {
        step.control = oneOf(line, {buttonWords, tabWords, panelWords});
    } else if (line.name == "@editor") {
        if (step.prolog.empty())
            throw InputError(say("There is no @prolog to show in the editor."));
        step.showsEditor = true;
    } else if (line.name == "@speed") {
        step.speed = readSpeed(line);
    } else {
        return false;
    }
    return true;
}

bool playsByItself(const LessonStep& step) {
    return step.deed == LessonTask::WatchSolution && step.view == boardAlone &&
           step.laterView.empty();
}

bool pointsAtPanel(const LessonStep& step) {
    return std::ranges::count(panelWords, step.control) > 0;
}

std::vector<std::string> panelsOfFormatOne(const std::string& view) {
    if (view == "search") return {"search/code", "search/frontier"};
    if (view == "space") return {"space/rule"};
    if (view == "compare") return {"compare/table"};
    return {"play/moves"};
}

} // namespace statewalk
