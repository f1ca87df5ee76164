#pragma once

#include "lessons/marking/submission.h"
#include "model/puzzle.h"

#include <set>

namespace statewalk {

/// Finds cells that a spreadsheet may have changed into something that can still be read. Nobody
/// can tell from the file, so the teacher is asked to look.
class AlteredCells {
public:
    /// A start of 7 may have been 007, if the puzzle has both.
    void noteProblem(const Setup& written, const Puzzle& puzzle);
    /// An answer of 3,1 may have been 3,10.
    void noteFailure(const Submission& answer);

    [[nodiscard]] std::vector<std::string> warnings() const;

private:
    std::set<std::string> aboutStates_;
    int answers_ = 0;
    std::string firstPupil_;
    std::string firstMoves_;
};

} // namespace statewalk
