#include "gui/teach/step_page.h"

#include "gui/teach/feedback.h"
#include "gui/teach/progress_marks.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/picture_label.h"
#include "model/stage.h"

#include "gui/widgets/code_font.h"
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace statewalk::gui {
namespace {

/// A button's own text cannot wrap.
QPushButton* makeChoiceButton(const QString& text, int padding) {
    QPushButton* button = makeButton(QString());
    button->setAccessibleName(text);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    button->setMinimumHeight(1); // its label decides
    QLabel* label = makeWrappingLabel(text);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(button))->addWidget(label);
    button->layout()->setContentsMargins(12, padding, 10, padding);
    return button;
}

QBoxLayout* columnIn(QWidget* widget, int spacing) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    return column;
}

} // namespace

StepPage::StepPage(LessonRun& run, PageShape shape)
    : run_(run), shape_(shape), title_(makeWrappingLabel()), words_(new QWidget),
      prediction_(makeWrappingLabel()), task_(makeWrappingLabel()), notice_(new Notice),
      stateMeant_(new PictureLabel) {
    const LessonStep& step = run.step();
    const bool strip = shape == PageShape::Strip;
    QStringList paragraphs;
    if (!run.finished()) {
        for (const std::string& paragraph : step.paragraphs)
            paragraphs << toQt(paragraph);
        // A page may end with the very lines that it asks the pupil to type.
        if (!paragraphs.empty() && paragraphs.back() == toQt(step.modelLines).simplified())
            code_ = makeWrappingLabel(paragraphs.takeLast());
        if (!step.answers.empty()) answers_ = makeAnswerField();
        if (!step.choices.empty()) answers_ = makeChoices();
    }
    QBoxLayout* text = columnIn(words_, 10);
    for (const QString& paragraph : strip ? QStringList{paragraphs.join(' ')} : paragraphs)
        text->addWidget(makeWrappingLabel(paragraph));
    if (code_) text->addWidget(code_);
    prediction_->setForegroundRole(QPalette::PlaceholderText);
    task_->setForegroundRole(QPalette::Link);
    notice_->setObjectName("lessonNotice");

    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(12);
    QBoxLayout* column = columnIn(nullptr, strip ? 2 : 12);
    whole->addLayout(column, 2);
    column->addWidget(title_);
    if (run.finished() && !strip) column->addWidget(new LessonMark(run.record()));
    column->addWidget(words_);
    column->addWidget(prediction_);
    column->addWidget(task_);
    if (answers_) (strip ? whole : column)->addWidget(answers_, strip && !choices_.empty() ? 1 : 0);
    column->addWidget(notice_);
    stateMeant_->setObjectName("stateMeant");
    stateMeant_->setFixedHeight(strip ? 84 : 120);
    (strip ? whole : column)->addWidget(stateMeant_);
    if (!strip) column->addStretch();
    title_->setHidden(strip);
    refresh();
}

QWidget* StepPage::makeAnswerField() {
    const bool predicts = run_.step().predicts;
    auto* field = new QLineEdit;
    field->setObjectName("lessonAnswer");
    field->setPlaceholderText(tr("Type here"));
    field->setAccessibleName(toQt(run_.step().question));
    field->setMaxLength(200);
    field->setTextMargins(6, 5, 6, 5);
    QPushButton* check = makeButton(predicts ? tr("Find out") : tr("Check"));
    const auto answer = [=, this] {
        field->selectAll(); // so that a second try replaces it
        run_.answer(field->text());
    };
    connect(field, &QLineEdit::returnPressed, this, answer);
    connect(check, &QPushButton::clicked, this, answer);
    auto* both = new QWidget;
    QBoxLayout* row = columnIn(both, 6);
    if (shape_ == PageShape::Column) row->setDirection(QBoxLayout::LeftToRight);
    if (shape_ == PageShape::Strip) both->setFixedWidth(10 * fontMetrics().height());
    row->addWidget(field, 1);
    row->addWidget(check);
    answerer_ = field;
    return both;
}

QWidget* StepPage::makeChoices() {
    const bool strip = shape_ == PageShape::Strip;
    auto* all = new QWidget;
    QBoxLayout* column = columnIn(all, strip ? 2 : 6);
    for (int index = 0; const LessonChoice& choice : run_.step().choices) {
        QPushButton* button =
            choices_.emplace_back(makeChoiceButton(toQt(choice.text), strip ? 2 : 8));
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, button, chosen = index++] {
            for (QPushButton* other : choices_)
                other->setChecked(other == button);
            run_.choose(chosen);
        });
        column->addWidget(button);
        if (!answerer_) answerer_ = button;
    }
    return all;
}

QString StepPage::task() const {
    const LessonStep& step = run_.step();
    if (run_.finished()) return {};
    if (run_.asking() && step.predicts) return tr("Predict: %1").arg(toQt(step.question));
    if (const int made = run_.status().movesMade; made > 0 && !run_.status().done)
        return tr("%1 So far: %2.").arg(toQt(describeTask(step))).arg(made);
    const bool doing = step.deed != LessonTask::Nothing && !run_.asking() &&
                       (step.question.empty() || !run_.status().done);
    return toQt(doing ? describeTask(step) : step.question);
}

void StepPage::refresh() {
    notice_->setRemark(Feedback(run_).remark());
    const bool hasRemark = !notice_->remark().text.isEmpty();
    // A strip has room either for the step's words or for the feedback.
    const bool makesWay = shape_ == PageShape::Strip && hasRemark;
    title_->setText(run_.finished() ? Feedback(run_).lastTitle() : toQt(run_.step().title));
    task_->setText(task());
    const auto& prediction = run_.prediction();
    prediction_->setText(prediction ? tr("Your prediction: %1").arg(prediction->text) : QString());
    prediction_->setVisible(prediction && !hasRemark && !run_.finished());
    notice_->setVisible(hasRemark);
    words_->setHidden(run_.finished() || run_.step().paragraphs.empty() || makesWay);
    task_->setHidden(task_->text().isEmpty() || (makesWay && Feedback(run_).settled()));
    if (answers_) answers_->setVisible(run_.asking());
    showStateMeant();
}

void StepPage::showStateMeant() {
    const std::optional<State> state = run_.finished() ? std::nullopt : run_.review().state;
    stateMeant_->setVisible(state.has_value());
    if (!state) return;
    const Puzzle& puzzle = *run_.judged();
    stateMeant_->setPicture(puzzle.stage()->miniature(*state));
    stateMeant_->setAccessibleName(
        tr("This state: %1").arg(toQt(puzzle.writeState(*state)).replace('/', ' ')));
}

QString StepPage::spoken() const {
    QStringList words{title_->text()};
    if (!run_.finished())
        for (const std::string& paragraph : run_.step().paragraphs)
            words << toQt(paragraph);
    words << task_->text();
    if (!stateMeant_->isHidden()) words << stateMeant_->accessibleName();
    return words.join(' ');
}

int StepPage::fitInto(QSize room) {
    constexpr double widthForEachPoint = 17.5; // about 25 letters to a line
    const double usual = QApplication::font().pointSizeF() * logicalDpiY() / 96;
    const double largest = std::clamp(room.width() / widthForEachPoint / usual, 1.0, 2.0);
    for (int tenths = qRound(10 * largest);; --tenths) {
        if (code_) fitCode(room.width(), tenths / 10.0);
        scaleText(tenths / 10.0);
        const int needed = layout()->totalHeightForWidth(room.width());
        const bool fits = needed <= room.height() && minimumSizeHint().width() <= room.width();
        if (fits || tenths <= 10) return needed;
    }
}

/// A rule that is too long for one line is broken where a programmer would break it.
void StepPage::fitCode(int width, double scale) {
    const double usual = QApplication::font().pointSizeF();
    const auto fits = [&](const QString& text, double points) {
        return QFontMetrics(codeFont(points)).size(0, text).width() < width;
    };
    QString text = toQt(run_.step().modelLines).trimmed();
    if (!fits(text, usual)) text.replace(":- ", ":-\n    ");
    double points = usual * scale;
    while (points > 0.8 * usual && !fits(text, points))
        points -= 0.5;
    code_->setText(text);
    code_->setFont(codeFont(points));
}

void StepPage::scaleText(double scale) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    setFont(font);
    font.setBold(true);
    task_->setFont(font);
    font.setPointSizeF(font.pointSizeF() * 1.25);
    title_->setFont(font);
    // Layouts remember heights, and would hear of the change only later.
    for (QWidget* widget : findChildren<QWidget*>())
        widget->updateGeometry();
    for (QLayout* inner : findChildren<QLayout*>())
        inner->invalidate();
}

} // namespace statewalk::gui
