#include "gui/frame/lesson_frame.h"

#include "gui/frame/editor_frame.h"
#include "gui/look/icons.h"
#include "gui/teach/lesson_board.h"
#include "gui/teach/lesson_chooser.h"
#include "gui/teach/pointer.h"
#include "gui/widgets/controls.h"
#include "paint/theme.h"
#include "ui_main_window.h"

#include <QLabel>
#include <QPainter>
#include <QTimer>

#include <map>

namespace statewalk::gui {
namespace {

/// An open book.
QIcon lessonsIcon() {
    return paintedIcon([](QPainter& painter, const QRectF& area, QIcon::Mode mode) {
        painter.translate(area.center());
        painter.scale(area.width() / 24, area.height() / 24);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const double side : {-1.0, 1.0}) {
            const QColor colour =
                mode == QIcon::Disabled ? theme().line : theme().pieces[side < 0 ? 0 : 5];
            painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(colour);
            painter.drawPolygon(QPolygonF(
                QList<QPointF>{{2 * side, -5}, {11 * side, -8}, {11 * side, 6}, {2 * side, 9}}));
        }
    });
}

/// A button that follows an action has that action's name.
QString buttonNameFor(const std::string& control) {
    static const std::map<std::string, QString> names{
        {"watch", "play"},       {"reset", "restart"},  {"play", "playTab"},
        {"search", "searchTab"}, {"space", "spaceTab"}, {"compare", "compareTab"}};
    const auto name = names.find(control);
    return name == names.end() ? toQt(control) : name->second;
}

/// The words on the button that makes a puzzle solvable and keeps its goal. Empty if there is none.
QString repairOf(const Puzzle& puzzle) {
    const Unsolvability obstacle = puzzle.obstacle().value_or(Unsolvability());
    for (const SuggestedFix& fix : obstacle.remedies)
        if (fix.puzzle->goalStates() == puzzle.goalStates()) return withoutMnemonics(fix.title);
    return {};
}

} // namespace

LessonFrame::LessonFrame(const Ui::MainWindow& form, const ViewContext& context, LessonRun& lesson,
                         EditorFrame& editor, QString materials, QWidget* window)
    : form_(form), context_(context), lesson_(lesson), editor_(editor),
      materials_(std::move(materials)), window_(window), pointer_(new Pointer(window)) {
    form.allLessons->setIcon(lessonsIcon());
    form.allLessons->setEnabled(context.session.permissions().solve); // they all show solutions
    connect(form.allLessons, &QAction::triggered, this, &LessonFrame::showList);
    connect(form.lessonPanel, &LessonPanel::listWanted, this, &LessonFrame::showList);

    connect(&lesson, &LessonRun::opened, form.views, &ViewStack::startAfresh);
    connect(&lesson, &LessonRun::sceneChanged, this, &LessonFrame::replaceBoard);
    connect(&lesson, &LessonRun::sceneSet, this, &LessonFrame::arrangeEditor);
    connect(&lesson, &LessonRun::changed, this, &LessonFrame::arrange);
    connect(&lesson, &LessonRun::stepChanged, this,
            [this] { form_.transport->setSpeed(lesson_.isOpen() ? lesson_.step().speed : 1); });
    connect(context.actions.present, &QAction::toggled, this, &LessonFrame::arrange);
    connect(form.views, &ViewStack::viewChanged, &lesson, &LessonRun::setViewOnShow);
    connect(form.views, &ViewStack::playableChanged, this, [this](Playable* playable) {
        playable_ = playable;
        lesson_.setPlayable(playable);
        arrange();
    });
    connect(&context.session, &PlaySession::changed, this, &LessonFrame::point);
    connect(context.actions.play, &QAction::changed, this, &LessonFrame::point);
}

QWidget* LessonFrame::makeCorner() {
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins({});
    row->setSpacing(18);
    row->addWidget(makeButton(form_.allLessons));
    row->addWidget(form_.views->tabs());
    return corner;
}

void LessonFrame::showList() {
    auto* list = new LessonChooser(materials_, window_);
    list->setAttribute(Qt::WA_DeleteOnClose);
    connect(list, &LessonChooser::chosen, this,
            [this](const QString& path) { lesson_.open(path, LessonRun::From::WhereLeft); });
    connect(list, &LessonChooser::fileWanted, context_.actions.openLesson, &QAction::trigger);
    connect(list, &LessonChooser::ticksCleared, &lesson_, &LessonRun::clearTicks);
    list->open();
}

void LessonFrame::replaceBoard() {
    if (LessonBoard* old = std::exchange(board_, nullptr)) {
        old->hide();
        lesson_.disconnect(old);
        old->deleteLater(); // it may be in mid-click
    }
    if (lesson_.showsBoardAlone()) {
        board_ = new LessonBoard(lesson_, context_);
        board_->hide(); // until the views have made room
        form_.editorAndViews->addWidget(board_);
    }
    arrange();
    if (board_ && board_->focusProxy()) board_->setFocus();
}

/// A page's words are about its own text, so nothing that was typed earlier may come back.
void LessonFrame::arrangeEditor() {
    const LessonStep& step = lesson_.step();
    editor_.rules().revert();
    context_.actions.prologEditor->setChecked(step.showsEditor);
    if (!step.showsEditor) return;
    form_.editorAndViews->setSizes(QList<int>(form_.editorAndViews->count(), 5000)); // in halves
    if (!step.writes()) return;
    editor_.goToLine(step.lineToChange);
    if (!lesson_.asking() && !lesson_.revealed()) editor_.open();
}

void LessonFrame::arrange() {
    const bool presenting = context_.actions.present->isChecked();
    const bool alone = board_ && lesson_.showsBoardAlone();
    const bool strip = presenting && (lesson_.isOpen() || lesson_.opening());
    form_.lessonPanel->setShape(strip ? PageShape::Strip : PageShape::Column);
    form_.middle->setDirection(strip ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    form_.middle->setStretch(0, strip ? 0 : 2);
    form_.middle->setSpacing(strip ? 4 : 10);

    // The audience needs the room, unless the page points at something there.
    const std::string control = lesson_.controlMeant();
    const bool needsControls = control == "terminal" || control.find('/') != std::string::npos;
    const bool needsBanner = lesson_.isOpen() && lesson_.step().deed == LessonTask::Mend;
    if (board_ && !alone) board_->hide(); // never both at once, which could enlarge the window
    form_.topRow->setHidden(alone || (strip && !needsControls && !needsBanner));
    editor_.setHideable(!form_.topRow->isHidden());
    form_.views->setHidden(alone);
    form_.bottomRow->setHidden(alone || (!playable_ && !presenting));
    if (alone) board_->show();
    form_.views->tabs()->setDisabled(alone);
    context_.actions.quiz->setEnabled(!alone && context_.session.permissions().solve);
    // A search's banner could answer a question about its result.
    const bool askingOfResult = lesson_.isOpen() && lesson_.asking() && lesson_.step().showsResult;
    const bool besideEditor = lesson_.isOpen() && lesson_.step().showsEditor;
    foldBanners(((strip || besideEditor) && !needsBanner) || askingOfResult);
    // Words that wrap in a narrow half must not make the window taller than the screen.
    form_.editorAndViews->setMinimumHeight(besideEditor ? 200 : 0);
    pointer_->setArrowShown(!presenting);
    point();
    QTimer::singleShot(0, this, &LessonFrame::point); // a new button is shown a moment later
}

void LessonFrame::foldBanners(bool folded) {
    for (Notice* banner :
         form_.views->findChildren<Notice*>() + form_.topRow->findChildren<Notice*>()) {
        banner->setMaximumHeight(folded ? 0 : QWIDGETSIZE_MAX);
        banner->setDisabled(folded);
        banner->findChild<QLabel*>()->setHidden(folded); // from screen readers too
    }
}

void LessonFrame::point() {
    pointer_->pointAt(lesson_.isOpen() ? buttonMeant() : nullptr);
}

QAbstractButton* LessonFrame::buttonMeant() const {
    const std::string control = lesson_.controlMeant();
    if (control == "watch" && playable_ && playable_->playing()) return nullptr;
    const bool mending =
        lesson_.step().deed == LessonTask::Mend && !lesson_.finished() && !lesson_.status().done;
    const QString repair = mending ? repairOf(*lesson_.step().puzzle) : QString();
    if (control.empty() && repair.isEmpty()) return nullptr;
    for (QAbstractButton* button : window_->findChildren<QAbstractButton*>()) {
        const bool meant = control.empty() ? button->text() == repair
                                           : button->objectName() == buttonNameFor(control);
        if (meant && button->isVisible()) return button;
    }
    return nullptr;
}

} // namespace statewalk::gui
