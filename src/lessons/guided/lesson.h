#pragma once

#include "lessons/guided/table_task.h"
#include "model/puzzle.h"
#include "search/core/rules.h"

#include <algorithm>

namespace statewalk {

/// What a lesson step asks the pupil to do in the window.
enum class LessonTask {
    Nothing,
    MakeMoves,     ///< make a number of moves by hand
    Solve,         ///< reach the goal by hand
    SolveShortest, ///< reach the goal by hand, at the lowest cost
    Mend,          ///< change an unsolvable puzzle so that it can be solved
    WatchSolution, ///< play a solution through to the goal
    WatchSearch,   ///< play a search through to its end
    FillTable,     ///< bring a table of distances up to date
    Redraw,        ///< change the map, its start or its goal
    RedrawForBest, ///< change the map so that the step's search finds a best route
    WatchRace,     ///< play the race through to its end
    OpenPanel,     ///< open the panel that the step points at
    Write,         ///< write rules or a heuristic that behave as the model answer does
    Improve,       ///< write a heuristic that saves the search work, and never overestimates
    Overestimate   ///< write a heuristic that overestimates
};

/// One option of a multiple-choice question.
struct LessonChoice {
    std::string text;
    bool right = false;
    PuzzlePtr pictured; ///< if it is not null, its start is drawn as the picture of this option
};

/// One page of a guided lesson: its text, what the window shows, and what the pupil must do.
struct LessonStep {
    int line = 0; ///< where the step begins in the lesson's file
    std::string title;
    std::vector<std::string> paragraphs;

    // What the window shows. Each value carries over to the next step, unless that changes it.
    PuzzlePtr puzzle;
    std::string view = "play";
    std::string algorithm = "astar";
    std::string heuristic;
    bool startsAfresh = false; ///< this step puts the board back to the puzzle's start

    // What is checked: a task, or the answer to a question, or nothing.
    LessonTask deed = LessonTask::Nothing; ///< the task
    int movesWanted = 1;                   ///< for MakeMoves: how many
    double bestCost = 0;                   ///< for SolveShortest: the optimal cost
    std::string question;
    std::vector<std::string> answers;  ///< for a typed answer: all that count as right
    std::vector<LessonChoice> choices; ///< for a multiple-choice question
    std::string hint;                  ///< shown after a wrong answer
    std::string afterword;             ///< shown after a right answer

    SearchRules rules; ///< of the search; they carry over as the algorithm does
    TableTask table;   ///< for FillTable

    bool predicts = false; ///< the question is a prediction, so any answer lets the pupil go on
    // These three hold for this step alone, and wait until its question has been answered.
    std::string laterView;           ///< takes the place of `view`, unless it is empty
    std::vector<std::string> panels; ///< the panels and drawings that are open
    std::string control;             ///< the button to point at
    double speed = 1;                ///< of playback

    bool showsResult = false; ///< the Search view shows the end of its search, on this step alone

    std::string prolog;       ///< the puzzle's rules, or its added heuristic. It carries over.
    bool showsEditor = false; ///< that text stands beside the puzzle, on this step alone
    PuzzlePtr model;          ///< the puzzle with the model answer, if the pupil is to write
    std::string modelLines;   ///< the model answer, as the lesson's file gives it
    int lineToChange = 0;     ///< where they stand in the Prolog text, counted from 0
    int mostExplored = 0;     ///< for Improve: how many states the search may explore

    [[nodiscard]] SearchConfig search() const { return {algorithm, heuristic, rules}; }
    /// Whether the step has a task or a question.
    [[nodiscard]] bool checks() const { return deed != LessonTask::Nothing || !question.empty(); }
    /// Whether the pupil may change the map.
    [[nodiscard]] bool redraws() const {
        return deed == LessonTask::Redraw || deed == LessonTask::RedrawForBest;
    }
    /// Whether the pupil is to change the Prolog text.
    [[nodiscard]] bool writes() const {
        return deed == LessonTask::Write || deed == LessonTask::Improve ||
               deed == LessonTask::Overestimate;
    }
};

/// A guided lesson: steps that the pupil works through in order.
struct Lesson {
    std::string title;
    std::vector<LessonStep> steps;
    std::string about; ///< a sentence for the list of lessons
    int coverStep = 0; ///< the step whose picture stands in that list
    int format = 1;    ///< of the lesson's file

    /// How many steps have a task or a question.
    [[nodiscard]] int tasks() const {
        return static_cast<int>(std::ranges::count_if(steps, &LessonStep::checks));
    }
};

} // namespace statewalk
