#pragma once

#include "lessons/guided/lesson_lines.h"
#include "text/input_error.h"

#include <functional>
#include <map>

namespace statewalk {

/// The mistakes in a lesson's file. Only the first on each line is kept.
class LessonMistakes {
public:
    void note(int line, const std::string& why) { byLine_.try_emplace(line, why); }
    /// Notes what the work throws against its line, and carries on. Says whether all went well.
    bool noting(int line, const std::function<void()>& work);
    /// Notes why a line's puzzle could not be made. A fault in its Prolog goes against the line on
    /// which it stands. The program has `linesBefore` lines before those of the line's block.
    void blame(const LessonLine& line, const InputError& error, int linesBefore = 0);

    [[nodiscard]] std::size_t count() const { return byLine_.size(); }
    /// Throws one InputError that lists them, if there are any.
    void report() const;

private:
    std::map<int, std::string> byLine_;
};

} // namespace statewalk
