#include "gui/teach/feedback.h"

#include "gui/widgets/controls.h"

namespace statewalk::gui {

bool Feedback::settled() const {
    const LessonTask deed = run_.step().deed;
    const bool showsAnswer = deed == LessonTask::Nothing || deed == LessonTask::FillTable ||
                             (run_.step().writes() && run_.status().setback.empty());
    return run_.status().done || (run_.revealed() && showsAnswer);
}

Remark Feedback::remark() const {
    if (run_.finished()) return atTheEnd();
    if (settled()) return onOutcome();
    const auto restart = [&run = run_] { run.restartStep(); };
    if (run_.status().lost)
        return {tr("This page is about another puzzle."),
                Remark::Mood::Plain,
                {{tr("Bring it back"), restart}}};
    // The last review stays until the next, so that the page does not jump at every key.
    if (run_.judging() && run_.status().setback.empty())
        return {.text = tr("Checking what you wrote..."), .progress = 0};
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
        QStringList lines{verdict, toQt(run_.review().remark), toQt(step.afterword)};
        lines.removeAll(QString());
        return lines.join('\n');
    };
    if (const auto& prediction = run_.prediction()) {
        if (prediction->right)
            return {then(tr("You predicted “%1”, and you were right!").arg(prediction->text)),
                    Remark::Mood::Good};
        return {then(tr("You predicted “%1”. The answer is “%2”.").arg(prediction->text, answer))};
    }
    if (run_.revealed() && step.writes()) {
        const QString model = toQt(step.modelLines);
        const QString where = model.contains('\n') ? tr("The model answer is in the editor.")
                                                   : tr("The model answer: %1").arg(model);
        return {then(answer.isEmpty() ? where : where + ' ' + tr("The answer: %1").arg(answer))};
    }
    if (run_.revealed())
        return {then(answer.isEmpty() ? QString() : tr("The answer: %1").arg(answer))};
    // Lessons of format 1 say so in their own words.
    if (!step.question.empty() && run_.lesson().format > 1)
        return {then(tr("That is right.")), Remark::Mood::Good};
    return {then(step.afterword.empty() ? tr("Well done.") : QString()), Remark::Mood::Good};
}

QString Feedback::lastTitle() const {
    return run_.record().complete() ? tr("Lesson done!") : tr("The end of the lesson");
}

/// Any question can be passed by trying every answer, so the first tries are counted apart.
QString Feedback::firstTries() const {
    int questions = 0;
    int right = 0;
    for (const int number : run_.stepsDone()) {
        const LessonStep& step = run_.lesson().steps.at(number);
        if (step.question.empty() || step.predicts) continue;
        ++questions;
        if (!run_.record().missed.contains(number)) ++right;
    }
    if (questions == 0) return {};
    return '\n' + tr("Questions right at the first try: %1 of %2.").arg(right).arg(questions);
}

Remark Feedback::atTheEnd() const {
    const LessonRecord& record = run_.record();
    if (record.tasks == 0) return {tr("That was the last page.")};
    if (record.complete())
        return {tr("You did every task. This lesson has its tick now.") + firstTries(),
                Remark::Mood::Good};
    return {tr("Tasks done: %1 of %2. Do them all to get the tick.")
                    .arg(record.tasksDone())
                    .arg(record.tasks) +
                firstTries(),
            Remark::Mood::Plain,
            {{tr("Do the rest"), [&run = run_] { run.goTo(run.firstTaskLeft()); }}}};
}

} // namespace statewalk::gui
