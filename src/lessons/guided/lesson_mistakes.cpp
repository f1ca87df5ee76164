#include "lessons/guided/lesson_mistakes.h"

#include "model/incomplete_setup.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk {

bool LessonMistakes::noting(int line, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const InputError& error) {
        note(line, error.what());
        return false;
    }
}

void LessonMistakes::blame(const LessonLine& line, const InputError& error, int linesBefore) {
    const auto* incomplete = dynamic_cast<const IncompleteSetup*>(&error);
    const std::size_t before = count();
    if (incomplete)
        for (const SourceFault& fault : incomplete->standIn()->faults()) {
            const int inBlock = fault.line - linesBefore;
            if (!fault.warning && !fault.added && inBlock >= 1 &&
                inBlock <= std::ranges::count(line.block, '\n'))
                note(line.number + inBlock, fault.message);
        }
    if (count() == before) note(line.number, error.what());
}

void LessonMistakes::report() const {
    constexpr std::size_t mostListed = 8;
    std::vector<std::string> lines;
    for (const auto& [line, why] : byLine_)
        if (lines.size() < mostListed) lines.push_back(say("Line %1: %2", line, why));
    if (count() > mostListed) lines.push_back(say("And %1 more.", count() - mostListed));
    if (!lines.empty()) throw InputError(join(lines, "\n"));
}

} // namespace statewalk
