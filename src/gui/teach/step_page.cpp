#include "gui/teach/step_page.h"

#include "gui/widgets/controls.h"
#include "lessons/guided/built_in.h"

#include "gui/teach/table_to_fill.h"
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace statewalk::gui {
namespace {

QLabel* makeWrappingHeading(const QString& text, double scale) {
    QLabel* label = makeHeading(text, scale);
    label->setWordWrap(true);
    return label;
}

/// A button's own text cannot wrap.
QPushButton* makeChoiceButton(const QString& text) {
    QPushButton* button = makeButton(QString());
    button->setAccessibleName(text);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    QLabel* label = makeWrappingLabel(text);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(button))->addWidget(label);
    button->layout()->setContentsMargins(10, 7, 10, 7);
    return button;
}

} // namespace

StepPage::StepPage(LessonRun& run) : run_(run), notice_(new Notice) {
    const LessonStep& step = run.step();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(
        makeWrappingHeading(run.finished() ? tr("The end of the lesson") : toQt(step.title), 1.25));
    if (!run.finished()) {
        for (const std::string& paragraph : step.paragraphs)
            column->addWidget(makeWrappingLabel(toQt(paragraph)));
        const QString task = toQt(step.question.empty() ? describeTask(step) : step.question);
        if (step.checks()) column->addWidget(makeWrappingHeading(task, 1));
        if (!step.answers.empty()) addAnswerField(column);
        addChoices(column);
        if (step.deed == LessonTask::FillTable) addTable(column);
    }
    notice_->setObjectName("lessonNotice");
    column->addWidget(notice_);
    column->addStretch();
    refresh();
}

void StepPage::addAnswerField(QBoxLayout* column) {
    auto* field = new QLineEdit;
    field->setObjectName("lessonAnswer");
    field->setPlaceholderText(tr("Your answer"));
    field->setAccessibleName(toQt(run_.step().question));
    QPushButton* check = makeButton(tr("Check"));
    field->setMinimumHeight(check->sizeHint().height());
    const auto answer = [=, this] { run_.answer(field->text()); };
    connect(field, &QLineEdit::returnPressed, this, answer);
    connect(check, &QPushButton::clicked, this, answer);
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(check);
    column->addLayout(row);
    answerer_ = field;
}

void StepPage::addChoices(QBoxLayout* column) {
    for (int index = 0; const LessonChoice& choice : run_.step().choices) {
        QPushButton* button = choices_.emplace_back(makeChoiceButton(toQt(choice.text)));
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, button, chosen = index++] {
            for (QPushButton* other : choices_)
                other->setChecked(other == button);
            run_.choose(chosen);
        });
        column->addWidget(button);
        if (!answerer_) answerer_ = button;
    }
}

void StepPage::addTable(QBoxLayout* column) {
    answerer_ = table_ = new TableToFill(run_.step().table);
    QPushButton* check = makeButton(tr("Check"));
    const auto answer = [this] {
        if (const auto mistake = run_.answer(table_->typed()))
            table_->pointAt(mistake->row, mistake->column);
    };
    connect(table_, &TableToFill::returnPressed, this, answer);
    connect(check, &QPushButton::clicked, this, answer);
    column->addWidget(table_);
    column->addWidget(check, 0, Qt::AlignRight);
}

void StepPage::refresh() {
    if (table_ && run_.revealed()) table_->fill(run_.step().table.after);
    notice_->setRemark(run_.finished() ? remarkAtTheEnd() : remark());
    notice_->setHidden(notice_->remark().text.isEmpty());
}

Remark StepPage::remark() const {
    const StepStatus& status = run_.status();
    const LessonStep& step = run_.step();
    if (status.done)
        return {step.afterword.empty() ? tr("Well done.") : toQt(step.afterword),
                Remark::Mood::Good};
    if (run_.revealed() && table_) return {toQt(step.afterword)};
    if (run_.revealed()) {
        const std::string& answer =
            step.answers.empty() ? std::ranges::find(step.choices, true, &LessonChoice::right)->text
                                 : step.answers.front();
        return {tr("The answer: %1\n%2").arg(toQt(answer), toQt(step.afterword)).trimmed()};
    }
    if (status.lost)
        return {tr("This step is about another puzzle."),
                Remark::Mood::Plain,
                {{tr("Bring it back"), [&run = run_] { run.restartStep(); }}}};
    return {toQt(status.setback), Remark::Mood::Warning};
}

Remark StepPage::remarkAtTheEnd() const {
    const auto tasks = std::ranges::count_if(run_.lesson().steps, &LessonStep::checks);
    Remark remark{tr("Tasks done: %1 of %2.").arg(run_.stepsDone().size()).arg(tasks),
                  Remark::Mood::Good};
    const QStringList lessons = builtInLessons();
    if (const auto index = lessons.indexOf(run_.path()); index >= 0 && index + 1 < lessons.size())
        remark.offers.push_back(
            {tr("Next lesson"), [&run = run_, next = lessons[index + 1]] { run.open(next); }});
    return remark;
}

} // namespace statewalk::gui
