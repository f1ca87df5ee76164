#include "lessons/marking/altered_cells.h"

#include "files/cell_guard.h"
#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk {

void AlteredCells::noteProblem(const Setup& written, const Puzzle& puzzle) {
    const auto check = [&](const std::string& cell, State read) {
        const auto number = readDecimal(cell);
        if (!number || puzzle.writeState(read) != cell) return;
        puzzle.forEachState([&](State state) {
            const std::string name = puzzle.writeState(state);
            const bool alike =
                name != cell && readDecimal(name) == number && mayTurnIntoNumber(name);
            if (alike)
                aboutStates_.insert(say("A spreadsheet may have turned %1 into %2. Check the start "
                                        "and the goal against the worksheet.",
                                        quote(name), quote(cell)));
            return !alike;
        });
    };
    check(written.start, puzzle.start());
    if (puzzle.hasOneGoal()) check(written.goal, puzzle.goal());
}

void AlteredCells::noteFailure(const Submission& answer) {
    if (!mayTurnIntoNumber(answer.moves) || ++answers_ > 1) return;
    firstPupil_ = answer.pupil;
    firstMoves_ = answer.moves;
}

std::vector<std::string> AlteredCells::warnings() const {
    std::vector<std::string> sentences(aboutStates_.begin(), aboutStates_.end());
    if (answers_ > 0)
        sentences.push_back(
            say("Answers that a spreadsheet may have turned into a number or a date: %1. The first "
                "is %2, by %3. To keep such an answer as it is, type it in square brackets.",
                answers_, quote(firstMoves_), quote(firstPupil_)));
    return sentences;
}

} // namespace statewalk
