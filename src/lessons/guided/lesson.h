#pragma once

#include "model/puzzle.h"

namespace statewalk {

/// What a step waits for the pupil to do.
enum class LessonTask {
    Nothing,
    MakeMoves,
    Solve,
    SolveShortest,
    Mend,
    WatchSolution,
    WatchSearch
};

struct LessonChoice {
    std::string text;
    bool right = false;
};

struct LessonStep {
    int line = 0;
    std::string title;
    std::vector<std::string> paragraphs;

    // What it shows. Each stays from one step to the next until the lesson changes it.
    PuzzlePtr puzzle;
    std::string view = "play";
    std::string algorithm = "astar";
    std::string heuristic;
    bool startsAfresh = false; ///< it puts the board back, and does not carry on with it

    // What it checks: a deed, or the answer to a question, or nothing
    LessonTask deed = LessonTask::Nothing;
    int movesWanted = 1;
    double bestCost = 0; ///< for SolveShortest
    std::string question;
    std::vector<std::string> answers; ///< any of these may be typed
    std::vector<LessonChoice> choices;
    std::string hint;      ///< after a wrong answer
    std::string afterword; ///< after the right one

    [[nodiscard]] bool checks() const { return deed != LessonTask::Nothing || !question.empty(); }
};

struct Lesson {
    std::string title;
    std::vector<LessonStep> steps;
};

} // namespace statewalk
