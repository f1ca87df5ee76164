#include "gui/teach/lesson_panel.h"

#include "gui/look/flat_style.h"
#include "gui/teach/step_page.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace statewalk::gui {

void LessonPanel::attach(LessonRun& run) {
    run_ = &run;
    title_ = makeQuietLabel();
    waiting_ = new Notice;
    scroll_ = makeScrolling(new QWidget, tr("This step"));
    back_ = makeButton(tr("Back"));
    counter_ = makeQuietLabel();
    next_ = makeButton(QString());

    setAccessibleName(tr("Lesson"));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    title_->setWordWrap(true);
    QPushButton* close = makeButton(QStringLiteral("×"));
    close->setAccessibleName(tr("Close the lesson"));
    close->setToolTip(close->accessibleName());
    next_->setObjectName("lessonNext");
    next_->setAutoDefault(true); // so that Enter presses it
    counter_->setAlignment(Qt::AlignCenter);

    auto* top = new QHBoxLayout;
    top->addWidget(title_, 1);
    top->addWidget(close, 0, Qt::AlignTop);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(back_);
    bottom->addWidget(counter_, 1);
    bottom->addWidget(next_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(waiting_);
    column->addWidget(scroll_, 1);
    column->addLayout(bottom);

    connect(close, &QPushButton::clicked, &run, &LessonRun::close);
    connect(back_, &QPushButton::clicked, this, [this] { run_->goTo(run_->number() - 1); });
    connect(next_, &QPushButton::clicked, this,
            [this] { run_->finished() ? run_->close() : run_->goTo(run_->number() + 1); });
    connect(&run, &LessonRun::stepChanged, this, &LessonPanel::showStep);
    connect(&run, &LessonRun::changed, this, &LessonPanel::refresh);
    refresh();
}

QSize LessonPanel::sizeHint() const {
    return {20 * fontMetrics().height(), 300};
}

QSize LessonPanel::minimumSizeHint() const {
    return Card::minimumSizeHint().expandedTo({14 * fontMetrics().height(), 200});
}

void LessonPanel::showStep() {
    if (QWidget* old = scroll_->takeWidget())
        old->deleteLater(); // one of its buttons may be in mid-click
    page_ = nullptr;
    if (!run_->isOpen()) return;
    page_ = new StepPage(*run_);
    scroll_->setWidget(page_);
    page_->setAutoFillBackground(false);
    scroll_->setMinimumWidth(page_->minimumSizeHint().width() + // a table cannot wrap
                             scroll_->verticalScrollBar()->sizeHint().width());
    refresh();
    const LessonStep& step = run_->step();
    if (page_->answerer())
        page_->answerer()->setFocus();
    else if (run_->finished() || !step.checks())
        next_->setFocus();
    // The keyboard may be on the board, so the step is read out as the panel's own news.
    QStringList words{toQt(step.title)};
    for (const std::string& paragraph : step.paragraphs)
        words << toQt(paragraph);
    setAccessibleDescription((words << toQt(step.question + describeTask(step))).join(' '));
}

void LessonPanel::refresh() {
    waiting_->setVisible(run_->opening());
    waiting_->setRemark({.text = tr("Opening the lesson..."), .progress = 0});
    back_->setEnabled(page_ && run_->number() > 0);
    next_->setEnabled(page_ != nullptr);
    title_->setText(toQt(run_->lesson().title));
    if (!page_) return;

    const bool mayGoOn = run_->finished() || run_->status().done || !run_->step().checks();
    const auto steps = std::ssize(run_->lesson().steps);
    counter_->setText(run_->finished() ? QString()
                                       : tr("%1 / %2").arg(run_->number() + 1).arg(steps));
    next_->setText(run_->finished() ? tr("Close") : mayGoOn ? tr("Next") : tr("Skip"));
    FlatStyle::setPrimary(next_, mayGoOn);
    page_->refresh();

    const QString reply = page_->notice()->remark().text;
    if (run_->status().done && !run_->finished()) next_->setFocus();
    if (QWidget* focused = QApplication::focusWidget(); focused && isAncestorOf(focused))
        focused->setAccessibleDescription(reply);
    if (!reply.isEmpty()) // once it has been laid out
        QTimer::singleShot(0, page_, [this, notice = page_->notice()] {
            scroll_->ensureWidgetVisible(notice, 0, 0);
        });
}

} // namespace statewalk::gui
