#include "model/notation.h"

#include "text/message.h"
#include "text/strings.h"

namespace statewalk {
namespace {

/// A move may be a name that somebody chose. In a list it must still read as one item.
std::string asListItem(const std::string& move) {
    int depth = 0;
    bool plain = true;
    std::string quoted = "\"";
    for (const char letter : move) {
        depth += (letter == '(' || letter == '[') - (letter == ')' || letter == ']');
        plain = plain && depth >= 0 && letter != '"' && (letter != ',' || depth > 0);
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return plain && depth == 0 ? move : quoted + '"';
}

} // namespace

std::string Notation::writeMoves(const Path& path) const {
    const auto item = [&](const Step& step) { return asListItem(writeMove(step.move)); };
    // A reader takes the start's name at the head of a route for the start, and not for a move. So
    // a route that first goes round a loop must name its start as well.
    const bool beginsWithLoop = statesHaveNames() && path.length() > 1 &&
                                writeMove(path.steps[0].move) == writeState(path.start);
    return "[" + (beginsWithLoop ? item(path.steps[0]) + ',' : "") + join(path.steps, ",", item) +
           "]";
}

std::string Notation::explainMisreading() const {
    return say("The answer works when each move is read the other way round.");
}

} // namespace statewalk
