#include "gui/edit/edit_dialog.h"

#include "gui/parts/commentary.h"
#include "gui/widgets/controls.h"
#include "session/problems.h"
#include "text/input_error.h"
#include "ui_edit_dialog.h"

#include <QPushButton>

namespace statewalk::gui {

EditDialog::EditDialog(PuzzlePtr puzzle, std::string defaultGoal, Clock& clock, QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::EditDialog>()),
      defaultGoal_(std::move(defaultGoal)), start_(new StateEditor(tr("Start"), clock)),
      goal_(new StateEditor(tr("Goal"), clock)) {
    ui_->setupUi(this);
    ui_->notice->setMinimumHeight(3 * fontMetrics().lineSpacing() + 50); // so the boards keep still
    for (StateEditor* editor : {start_, goal_}) {
        ui_->editors->addWidget(editor, 1);
        connect(editor, &StateEditor::typed, this, [=, this] {
            if (const StateEditor* earlier = std::exchange(typedIn_, editor); earlier != editor)
                readTextOf(earlier);
            pause_.start();
            ui_->buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
        });
    }
    // Half a board can be a whole smaller one, so wait for a pause in the typing.
    pause_.setSingleShot(true);
    pause_.setInterval(600);
    connect(&pause_, &QTimer::timeout, this, &EditDialog::readText);
    connect(start_, &StateEditor::rearranged, this,
            [this](State state) { setPuzzle(puzzle_->startingAt(state)); });
    connect(goal_, &StateEditor::rearranged, this,
            [this](State state) { setPuzzle(puzzle_->between(puzzle_->start(), state)); });
    goal_->setVisible(puzzle->hasOneGoal());
    setPuzzle(std::move(puzzle));
}

EditDialog::~EditDialog() = default;

void EditDialog::accept() {
    readText();
    if (ui_->buttons->button(QDialogButtonBox::Ok)->isEnabled()) QDialog::accept();
}

void EditDialog::readText() {
    readTextOf(std::exchange(typedIn_, nullptr));
}

void EditDialog::readTextOf(const StateEditor* typedIn) {
    if (!typedIn) return;
    try {
        if (typedIn == start_)
            return setPuzzle(withStartText(*beforeTyping_, start_->text(), defaultGoal_), start_);
        Setup setup = puzzle_->setup();
        setup.start = start_->text();
        setup.goal = goal_->text();
        setPuzzle(makeForWindow(setup, defaultGoal_), goal_);
    } catch (const InputError& error) {
        ui_->notice->setRemark({error.what(), Remark::Mood::Warning});
        ui_->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    }
}

void EditDialog::setPuzzle(PuzzlePtr puzzle, const StateEditor* typedIn) {
    puzzle_ = std::move(puzzle);
    if (typedIn != start_) beforeTyping_ = puzzle_;
    start_->showState(*puzzle_, puzzle_->start(), typedIn == nullptr);
    goal_->showState(*puzzle_, puzzle_->goal(), typedIn != goal_ && typedIn_ != goal_);
    ui_->buttons->button(QDialogButtonBox::Ok)->setEnabled(true);

    Remark remark{toQt(puzzle_->stage()->howToEdit())};
    if (const auto obstacle = puzzle_->obstacle())
        remark = remarkOn(*obstacle, [this](const PuzzlePtr& mended) { setPuzzle(mended); });
    ui_->notice->setRemark(remark);
}

} // namespace statewalk::gui
