// An input is LESSON~TYPED, where TYPED is a pupil's answer to each of its questions and tables.

#include "fuzz/properties.h"
#include "lessons/guided/checks.h"
#include "lessons/guided/read_lesson.h"
#include "puzzles/catalog.h"

#include <condition_variable>
#include <thread>

namespace statewalk::fuzz {
namespace {

/// A lesson's figures come from searches, which must not take the fuzzer's time.
PuzzlePtr makeIfSmall(const Setup& setup) {
    constexpr double mostStates = 400;
    PuzzlePtr puzzle = makePuzzle(setup);
    if (puzzle->stateCount() > mostStates) throw InputError("The puzzle is too large.");
    return puzzle;
}

/// Even on a small puzzle, a search that allows repeated states may go on for seconds.
std::optional<Lesson> readUnlessSearchIsLong(const std::string& text) {
    std::stop_source search;
    const std::jthread timer([&](const std::stop_token& finished) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, finished, std::chrono::milliseconds(200),
                                               [] { return false; });
        search.request_stop();
    });
    try {
        return unlessRefused([&] { return readLesson(text, makeIfSmall, {search.get_token()}); });
    } catch (const SearchAborted&) {
        expect(search.stop_requested(), "only cancelling stops the reading of a lesson");
        return {};
    }
}

void tryAnswer(const LessonStep& step, const std::string& typed) {
    expectPrintable(describeTask(step));
    if (!step.answers.empty()) {
        expect(isRightAnswer(step, rightAnswerOf(step)), "the answer that is shown is right");
        isRightAnswer(step, typed);
        isFitPrediction(step, typed);
    }
    if (step.deed != LessonTask::FillTable) return;
    TableTask::Cells cells = step.table.after;
    expect(!step.table.firstMistake(cells), "the right table has no mistake");
    cells.back().assign(cells.back().size(), typed);
    if (const auto mistake = step.table.firstMistake(cells))
        expect(mistake->row + 1 == std::ssize(cells), "a mistake is found where it was made");
}

} // namespace

void tryInput(std::string_view bytes) {
    const std::string text = takeField(bytes);
    const auto lesson = readUnlessSearchIsLong(text);
    if (!lesson) return;
    expect(skimLesson(text, makeIfSmall).steps.size() == lesson->steps.size(),
           "a sound lesson can be skimmed for the list of lessons");
    for (const LessonStep& step : lesson->steps)
        tryAnswer(step, std::string(bytes));
}

} // namespace statewalk::fuzz
