#include "gui/teach/lesson_panel.h"

#include "gui/look/flat_style.h"
#include "gui/teach/feedback.h"
#include "gui/teach/progress_marks.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"
#include "lessons/guided/built_in.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace statewalk::gui {
namespace {

constexpr int pageButtonHeight = 42;

} // namespace

void LessonPanel::attach(LessonRun& run) {
    run_ = &run;
    header_ = makeHeader();
    waiting_ = new Notice;
    scroll_ = makeScrolling(new QWidget, tr("This page"));
    scroll_->setMinimumHeight(1);
    back_ = makeButton(tr("Back"));
    next_ = makeButton(QString());

    setAccessibleName(tr("Lesson"));
    next_->setObjectName("lessonNext");
    next_->setAutoDefault(true); // so that Enter presses it
    buttons_ = new QHBoxLayout;
    buttons_->setSpacing(6);
    for (QPushButton* button : {back_, next_}) {
        button->setMinimumSize(0, pageButtonHeight);
        buttons_->addWidget(button, button == next_ ? 2 : 1);
    }
    auto* card = new Card;
    parts_ = new QVBoxLayout(card);
    parts_->setSpacing(12);
    parts_->addWidget(header_);
    parts_->addWidget(waiting_);
    parts_->addWidget(scroll_, 1);
    parts_->addLayout(buttons_);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSizeConstraint(QLayout::SetNoConstraint);
    whole->addWidget(card, 1);
    whole->addStretch();

    connect(back_, &QPushButton::clicked, this, [this] { run_->goTo(run_->number() - 1); });
    connect(next_, &QPushButton::clicked, this, &LessonPanel::goOn);
    connect(&run, &LessonRun::stepChanged, this, &LessonPanel::showStep);
    connect(&run, &LessonRun::changed, this, &LessonPanel::refresh);
    setShape(shape_);
    refresh();
}

QWidget* LessonPanel::makeHeader() {
    title_ = makeQuietLabel();
    title_->setWordWrap(true);
    QPushButton* close = makeButton(QStringLiteral("×"));
    close->setAccessibleName(tr("Close the lesson"));
    close->setToolTip(close->accessibleName());
    connect(close, &QPushButton::clicked, run_, &LessonRun::close);
    auto* header = new QWidget;
    auto* grid = new QGridLayout(header);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->addWidget(title_, 0, 0);
    grid->addWidget(new PageMarks(*run_), 1, 0);
    grid->addWidget(close, 0, 1, 2, 1, Qt::AlignTop);
    grid->setColumnStretch(0, 1);
    return header;
}

void LessonPanel::setShape(PageShape shape) {
    const bool strip = shape == PageShape::Strip;
    parts_->setDirection(strip ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    parts_->setContentsMargins(strip ? QMargins(12, 4, 6, 4) : QMargins(16, 12, 16, 16));
    buttons_->setDirection(strip ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    header_->setHidden(strip);
    setSizePolicy(strip ? QSizePolicy::Ignored : QSizePolicy::Preferred,
                  strip ? QSizePolicy::Fixed : QSizePolicy::Ignored);
    updateGeometry();
    if (std::exchange(shape_, shape) != shape) showStep();
}

/// A strip takes less than a seventh of the window. A column takes its share, whatever its words
/// are.
QSize LessonPanel::sizeHint() const {
    return {minimumSizeHint().width(),
            std::max(2 * pageButtonHeight + 14, window()->height() * 2 / 15)};
}

QSize LessonPanel::minimumSizeHint() const {
    return {13 * fontMetrics().height(), 2 * pageButtonHeight};
}

void LessonPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitPage();
}

void LessonPanel::fitPage() {
    QWidget* card = scroll_->parentWidget();
    card->setMaximumHeight(QWIDGETSIZE_MAX);
    if (!page_) return;
    const bool strip = shape_ == PageShape::Strip;
    QSize room = size().shrunkBy(parts_->contentsMargins());
    if (strip)
        room.rwidth() -= buttons_->sizeHint().width() + parts_->spacing();
    else
        room.rheight() -= header_->heightForWidth(room.width()) + buttons_->sizeHint().height() +
                          2 * parts_->spacing();
    const int spare = room.height() - page_->fitInto(room);
    // A scroll bar would narrow the page, and so make itself needed.
    scroll_->setVerticalScrollBarPolicy(spare >= 0 ? Qt::ScrollBarAlwaysOff
                                                   : Qt::ScrollBarAsNeeded);
    if (!strip && spare > 0 && !run_->opening()) card->setMaximumHeight(height() - spare);
}

void LessonPanel::showStep() {
    if (QWidget* old = scroll_->takeWidget())
        old->deleteLater(); // one of its buttons may be in mid-click
    page_ = nullptr;
    if (!run_->isOpen()) return;
    page_ = new StepPage(*run_, shape_);
    scroll_->setWidget(page_);
    page_->setAutoFillBackground(false);
    refresh();
    if (run_->asking())
        page_->answerer()->setFocus();
    else if (run_->finished() || !run_->step().checks())
        next_->setFocus();
}

QString LessonPanel::nextLesson() const {
    const QStringList lessons = builtInLessons();
    const qsizetype index = lessons.indexOf(run_->path());
    return index < 0 ? QString() : lessons.value(index + 1);
}

void LessonPanel::goOn() {
    if (!run_->finished()) return run_->goTo(run_->number() + 1);
    if (nextLesson().isEmpty()) return emit listWanted();
    run_->open(nextLesson());
}

void LessonPanel::refresh() {
    waiting_->setVisible(run_->opening());
    waiting_->setRemark({.text = tr("Opening the lesson..."), .progress = 0});
    back_->setEnabled(page_ && run_->number() > 0);
    next_->setEnabled(page_ != nullptr);
    title_->setText(toQt(run_->lesson().title));
    if (!page_) return;

    const bool mayGoOn = run_->finished() || !run_->step().checks() || Feedback(*run_).settled() ||
                         run_->stepsDone().contains(run_->number());
    if (run_->finished())
        next_->setText(nextLesson().isEmpty() ? tr("All lessons") : tr("Next lesson"));
    else
        next_->setText(mayGoOn ? tr("Next") : tr("Skip"));
    FlatStyle::setPrimary(next_, mayGoOn);
    QFont large = QApplication::font();
    large.setPointSizeF(1.25 * large.pointSizeF());
    large.setBold(true);
    next_->setFont(mayGoOn && shape_ == PageShape::Column ? large : QFont());
    page_->refresh();
    // A count of moves may change in every frame, and fitting the page is slow.
    const QString reply = page_->notice()->remark().text;
    const qsizetype letters = page_->spoken().size() + reply.size();
    if (std::exchange(lettersFitted_, letters) != letters || run_->status().movesMade == 0 ||
        run_->opening())
        fitPage();
    // The keyboard may be on the board, so the page is read out as the panel's own news.
    setAccessibleDescription(page_->spoken());

    // A pupil whose Prolog has passed may be in the middle of typing more.
    if (run_->status().done && !run_->finished() && !run_->step().writes()) next_->setFocus();
    if (QWidget* focused = QApplication::focusWidget(); focused && isAncestorOf(focused))
        focused->setAccessibleDescription(reply);
    if (!reply.isEmpty()) // once it has been laid out
        QTimer::singleShot(0, page_, [this, notice = page_->notice()] {
            scroll_->ensureWidgetVisible(notice, 0, 0);
        });
}

} // namespace statewalk::gui
