#pragma once

#include "lessons/marking/submission.h"
#include "model/puzzle.h"

#include <set>

namespace statewalk {

/// A collector of warnings about cells that a spreadsheet may have rewritten as numbers or dates.
/// Such a cell can still be read, so the file does not show it, and the teacher is asked to look.
class AlteredCells {
public:
    /// Notes a start or a goal that could be another state's name, rewritten: "7" may have been
    /// "007", if the puzzle has states of both names.
    void noteProblem(const Setup& written, const Puzzle& puzzle);
    /// Notes a wrong answer that looks like a number or a date: "3,1" may have been "3,10".
    void noteFailure(const Submission& answer);

    /// Sentences for the teacher, about all that has been noted.
    [[nodiscard]] std::vector<std::string> warnings() const;

private:
    std::set<std::string> aboutStates_; ///< the warnings about starts and goals
    int answers_ = 0;                   ///< how many answers are suspect
    std::string firstPupil_;            ///< who gave the first suspect answer
    std::string firstMoves_;            ///< the first suspect answer
};

} // namespace statewalk
