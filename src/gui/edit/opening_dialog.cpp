#include "gui/edit/opening_dialog.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/tab_order.h"
#include "ui_opening_dialog.h"

#include <QCollator>
#include <QPushButton>
#include <QRadioButton>

#include <algorithm>

namespace statewalk::gui {

void OpeningDialog::confirm(const Opening& opening, Clock& clock, QWidget* window,
                            const std::function<void(const PuzzlePtr&)>& open) {
    if (opening.questions.empty()) return open(opening.puzzle());
    auto* dialog = new OpeningDialog(opening, clock, window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, dialog, [dialog, open] { open(dialog->puzzle()); });
    dialog->open();
}

OpeningDialog::OpeningDialog(Opening opening, Clock& clock, QWidget* parent)
    : QDialog(parent), opening_(std::move(opening)),
      board_(new BoardView(clock, BoardView::Use::Watching)),
      ui_(std::make_unique<Ui::OpeningDialog>()) {
    ui_->setupUi(this);
    if (parent) resize(size().boundedTo(parent->size() - QSize(60, 50)));
    ui_->questions->setText(
        tr("This is how the text was understood. %1").arg(toQt(opening_.questions)));
    ui_->boardLayout->addWidget(board_);
    ui_->notice->setMinimumHeight(2 * fontMetrics().lineSpacing() + 30); // so the board keeps still
    addReadingButtons();
    listStates();
    setTabOrderFromLayout(*this);

    connect(&readingButtons_, &QButtonGroup::idClicked, this, &OpeningDialog::showChoice);
    for (QComboBox* list : {ui_->start, ui_->goal})
        connect(list, &QComboBox::currentIndexChanged, this, &OpeningDialog::showChoice);
    showChoice();
    ui_->buttons->button(QDialogButtonBox::Open)->setDefault(true);
    ui_->start->setFocus();
}

OpeningDialog::~OpeningDialog() = default;

void OpeningDialog::addReadingButtons() {
    const bool several = opening_.readings.size() > 1;
    ui_->switchTitle->setText(toQt(opening_.switchTitle));
    ui_->switchTitle->setVisible(several);
    for (int index = 0; const Opening::Reading& reading : opening_.readings) {
        auto* button = new QRadioButton(withoutMnemonics(reading.title), this);
        button->setAccessibleName(toQt(opening_.switchTitle + ' ' + reading.title));
        button->setChecked(index == 0);
        button->setVisible(several);
        ui_->readings->addWidget(button);
        readingButtons_.addButton(button, index++);
    }
}

void OpeningDialog::listStates() {
    constexpr std::size_t mostListed = 5'000; // a longer list is slow to open
    const Puzzle& usual = *opening_.puzzle();
    std::vector<std::pair<QString, State>> named;
    const auto add = [&](State state) { named.emplace_back(toQt(usual.writeState(state)), state); };
    add(usual.start());
    if (usual.goal() != usual.start()) add(usual.goal());
    usual.forEachState([&](State state) {
        if (state != usual.start() && state != usual.goal()) add(state);
        return named.size() < mostListed;
    });
    QCollator collator(QLocale::English); // the locale "C" would put 10 before 9
    collator.setNumericMode(true);
    std::ranges::sort(named, std::ref(collator), &std::pair<QString, State>::first);

    QStringList names;
    for (const auto& [name, state] : named) {
        names << name;
        states_.push_back(state);
    }
    for (const auto& [list, chosen] :
         {std::pair(ui_->start, usual.start()), std::pair(ui_->goal, usual.goal())}) {
        list->addItems(names);
        list->setCurrentIndex(
            static_cast<int>(std::ranges::find(states_, chosen) - states_.begin()));
    }
    // Several goals were named by the text itself.
    ui_->goal->setVisible(usual.hasOneGoal());
    ui_->goalTitle->setVisible(usual.hasOneGoal());
}

void OpeningDialog::showChoice() {
    const Puzzle& reading = *opening_.readings.at(readingButtons_.checkedId()).puzzle;
    puzzle_ = reading.between(states_.at(ui_->start->currentIndex()),
                              states_.at(ui_->goal->currentIndex()));
    board_->setStage(puzzle_->stage(), puzzle_->start());
    Remark remark{toQt(puzzle_->summary())};
    if (const auto obstacle = puzzle_->obstacle())
        remark = {remark.text + ' ' + toQt(obstacle->why), Remark::Mood::Warning};
    ui_->notice->setRemark(remark);
}

} // namespace statewalk::gui
