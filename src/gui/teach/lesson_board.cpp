#include "gui/teach/lesson_board.h"

#include "gui/look/flat_style.h"
#include "gui/parts/play_board.h"
#include "gui/teach/table_to_fill.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"
#include "gui/widgets/picture_label.h"
#include "lessons/guided/stage_directions.h"
#include "search/trace/search_moment.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollArea>

namespace statewalk::gui {

LessonBoard::LessonBoard(LessonRun& run, const ViewContext& context)
    : run_(run), step_(run.step()), heuristic_(context.search.heuristicInUse()) {
    const bool hasTable = step_.deed == LessonTask::FillTable;
    const bool playable = step_.deed != LessonTask::Nothing && !hasTable && !run.asking();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    if (std::ranges::any_of(step_.choices, [](const auto& choice) { return !!choice.pictured; })) {
        row->addLayout(makeChoiceCards());
        return;
    }
    QWidget* board = nullptr;
    if (playable && playsByItself(step_)) {
        board = new PlayBoard(context.session, context.clock);
        board->setAttribute(Qt::WA_TransparentForMouseEvents);
        board->setFocusPolicy(Qt::NoFocus);
    } else if (playable) {
        board = new PlayBoard(context.session, context.clock);
        setFocusProxy(board);
    } else {
        board = picture_ = new PictureLabel;
    }
    row->addWidget(makeCard({board}), 3);
    if (hasTable)
        row->addWidget(makeTableCard());
    else if (step_.puzzle->goalInWords().empty())
        row->addWidget(makeGoalCard(), 1, Qt::AlignTop);
    if (step_.showsEditor) row->setDirection(QBoxLayout::TopToBottom); // little width is left
    if (picture_) showPicture();
    if (hasTable) connect(&run, &LessonRun::changed, this, &LessonBoard::showPicture);
}

QLayout* LessonBoard::makeChoiceCards() {
    auto* cards = new QHBoxLayout;
    for (int number = 0; number < std::ssize(step_.choices); ++number) {
        const LessonChoice& choice = step_.choices[number];
        if (!choice.pictured) continue;
        const State state = choice.pictured->start();
        auto* picture = new PictureLabel;
        picture->setPicture(choice.pictured->stage()->miniature(state));
        picture->setAccessibleName(toQt(choice.pictured->writeState(state)).replace('/', ' '));
        QLabel* caption = makeHeading(toQt(choice.text).replace(", ", ",\n"), 2);
        caption->setWordWrap(true);
        caption->setAlignment(Qt::AlignHCenter);
        if (choice.right)
            connect(&run_, &LessonRun::changed, this, [this, caption, words = caption->text()] {
                if (run_.asking()) return;
                caption->setText(QStringLiteral("✓ ") + words);
                caption->setForegroundRole(QPalette::Link);
            });
        Card* card = makeCard({picture, caption});
        card->setCursor(Qt::PointingHandCursor);
        card->setMaximumHeight(26 * fontMetrics().height());
        cards->addWidget(card, 1);
        choiceCards_.emplace_back(card, number);
    }
    auto* column = new QVBoxLayout;
    column->addLayout(cards, 2);
    if (step_.puzzle->goalInWords().empty()) column->addWidget(makeGoalCard(), 1, Qt::AlignHCenter);
    return column;
}

QWidget* LessonBoard::makeGoalCard() {
    auto* goal = new PictureLabel;
    goal->setPicture(step_.puzzle->stage()->miniature(step_.puzzle->goal()));
    goal->setAccessibleName(
        tr("Goal: %1").arg(toQt(step_.puzzle->writeState(step_.puzzle->goal())).replace('/', ' ')));
    goal->setMinimumHeight(190);
    return makeCard({makeHeading(tr("Goal"), 1.2), goal});
}

QWidget* LessonBoard::makeTableCard() {
    table_ = new TableToFill(step_.table);
    QPushButton* check = makeButton(tr("Check"));
    const auto answer = [this] {
        if (const auto mistake = run_.answer(table_->typed()))
            table_->pointAt(mistake->row, mistake->column);
    };
    connect(table_, &TableToFill::returnPressed, this, answer);
    connect(check, &QPushButton::clicked, this, answer);
    setFocusProxy(table_);
    FlatStyle::setPrimary(check, true);
    QScrollArea* scroll = makeScrolling(table_, tr("The table"));
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setMinimumWidth(table_->minimumSizeHint().width()); // a table cannot wrap
    Card* card = makeCard({scroll, check});
    tableParts_ = static_cast<QBoxLayout*>(card->layout());
    tableParts_->setAlignment(check, Qt::AlignBottom);
    return card;
}

/// In a narrow window, the map is larger with the table under it.
void LessonBoard::resizeEvent(QResizeEvent* /*event*/) {
    if (!table_) return;
    const bool under = width() < 1.2 * height();
    auto* row = static_cast<QBoxLayout*>(layout());
    row->setDirection(under ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    tableParts_->setDirection(under ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    QWidget* card = tableParts_->parentWidget();
    card->setMaximumHeight(table_->sizeHint().height() + (under ? 20 : 64));
    row->setStretch(0, under ? 1 : 2);
    row->setStretch(1, 1);
}

void LessonBoard::mousePressEvent(QMouseEvent* event) {
    for (const auto& [card, number] : choiceCards_)
        if (card->geometry().contains(event->pos())) return run_.choose(number);
    run_.remindToAnswer();
}

/// A map shows what the table says: first as it is given, and then as it should be.
void LessonBoard::showPicture() {
    const Puzzle& puzzle = *step_.puzzle;
    Moment moment = Moment::still(puzzle.start());
    moment.heuristic = heuristic_;
    if (table_) {
        const bool answered = run_.status().done || run_.revealed();
        if (answered) table_->fill(step_.table.after);
        const Trace trace(step_.puzzle, step_.search().options({.nodes = 1000}));
        moment = momentAt(trace, answered ? step_.table.cursor : step_.table.cursorBefore);
    }
    moment.onPaper = true; // there is nothing to click
    Picture picture = puzzle.stage()->picture(moment);
    QStringList spoken;
    for (Sprite& sprite : picture.sprites) {
        sprite.home = false;
        if (!sprite.spoken.empty() && puzzle.stage()->showsEveryState())
            spoken << toQt(sprite.spoken);
    }
    picture_->setPicture(std::move(picture));
    picture_->setFocusPolicy(Qt::TabFocus); // for a screen reader
    picture_->setAccessibleName(
        tr("Board: %1").arg(toQt(puzzle.writeState(puzzle.start())).replace('/', ' ')));
    picture_->setAccessibleDescription(spoken.join(QStringLiteral(". ")));
}

} // namespace statewalk::gui
