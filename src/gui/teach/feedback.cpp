#include "gui/teach/feedback.h"

#include "gui/widgets/controls.h"

namespace statewalk::gui {

bool Feedback::settled() const {
    const LessonTask deed = run_.step().deed;
    return run_.status().done ||
           (run_.revealed() && (deed == LessonTask::Nothing || deed == LessonTask::FillTable));
}

Remark Feedback::remark() const {
    if (run_.finished()) return atTheEnd();
    if (settled()) return onOutcome();
    const auto restart = [&run = run_] { run.restartStep(); };
    if (run_.status().lost)
        return {tr("This page is about another puzzle."),
                Remark::Mood::Plain,
                {{tr("Bring it back"), restart}}};
    Remark remark{toQt(run_.status().setback), Remark::Mood::Warning};
    const LessonTask deed = run_.step().deed;
    if (!run_.asking() && (deed == LessonTask::Solve || deed == LessonTask::SolveShortest))
        remark.offers.push_back({tr("Try again"), restart});
    return remark;
}

/// A prediction that turns out wrong is no failure, so it gets no warning sign.
Remark Feedback::onOutcome() const {
    const LessonStep& step = run_.step();
    const QString answer = toQt(rightAnswerOf(step));
    const auto then = [&](const QString& verdict) {
        return QStringLiteral("%1\n%2").arg(verdict, toQt(step.afterword)).trimmed();
    };
    if (const auto& prediction = run_.prediction()) {
        if (prediction->right)
            return {then(tr("You predicted “%1”, and you were right!").arg(prediction->text)),
                    Remark::Mood::Good};
        return {then(tr("You predicted “%1”. The answer is “%2”.").arg(prediction->text, answer))};
    }
    if (run_.revealed())
        return {then(answer.isEmpty() ? QString() : tr("The answer: %1").arg(answer))};
    return {step.afterword.empty() ? tr("Well done.") : toQt(step.afterword), Remark::Mood::Good};
}

QString Feedback::lastTitle() const {
    return run_.record().complete() ? tr("Lesson done!") : tr("The end of the lesson");
}

Remark Feedback::atTheEnd() const {
    const LessonRecord& record = run_.record();
    if (record.tasks == 0) return {tr("That was the last page.")};
    if (record.complete())
        return {tr("You did every task. This lesson has its tick now."), Remark::Mood::Good};
    return {tr("Tasks done: %1 of %2. Do them all to get the tick.")
                .arg(record.tasksDone())
                .arg(record.tasks),
            Remark::Mood::Plain,
            {{tr("Do the rest"), [&run = run_] { run.goTo(run.firstTaskLeft()); }}}};
}

} // namespace statewalk::gui
