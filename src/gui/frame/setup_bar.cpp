#include "gui/frame/setup_bar.h"

#include "gui/edit/generator_dialog.h"
#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "model/stage.h"
#include "puzzles/catalog.h"
#include "session/problems.h"

#include "puzzles/own_heuristics.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QTimer>

namespace statewalk::gui {
namespace {

QPushButton* makeMenuButton(const QString& text, Glyph glyph, QMenu* menu) {
    QPushButton* button = makeButton(text);
    button->setIcon(icon(glyph));
    button->setMenu(menu);
    // Qt does not tell the button that the pointer left it while its menu was open.
    QObject::connect(menu, &QMenu::aboutToHide, button, [button] {
        button->setAttribute(Qt::WA_UnderMouse, false);
        button->update();
    });
    return button;
}

} // namespace

void SetupBar::attach(PlaySession& session, const Actions& actions) {
    session_ = &session;
    materials_ = actions.materials;
    edit_ = actions.edit;
    newRules_ = actions.newRules;
    optionRow_ = new QHBoxLayout;
    examples_ = new QMenu(this);
    shuffle_ = makeMenuButton({}, Glyph::Shuffle, new QMenu(this));

    folded_ = makeMenuButton(tr("Puzzle"), Glyph::Shuffle, new QMenu(this));
    folded_->setToolTip(tr("Choose another size, start or example"));
    examples_->setTitle(tr("Examples"));
    connect(folded_->menu(), &QMenu::aboutToShow, this, &SetupBar::fillFoldedMenu);

    unfolded_ = new QWidget;
    auto* row = new QHBoxLayout(unfolded_);
    row->setContentsMargins({});
    row->addLayout(optionRow_);
    row->addWidget(shuffle_);
    row->addWidget(makeMenuButton(examples_->title(), Glyph::Examples, examples_));
    editButton_ = makeButton(actions.edit);
    row->addWidget(editButton_);
    auto* both = new QHBoxLayout(this);
    both->setContentsMargins({});
    both->addWidget(unfolded_);
    both->addWidget(folded_, 0, Qt::AlignLeft);
    both->setSizeConstraint(QLayout::SetNoConstraint);
    setFolded(false);
    connect(&session, &PlaySession::puzzleChanged, this, &SetupBar::refresh);
    refresh();
}

void SetupBar::setFolded(bool folded) {
    alwaysFolded_ = folded;
    foldToFit();
}

QSize SetupBar::sizeHint() const {
    return unfolded_ && !alwaysFolded_ ? unfolded_->sizeHint() : minimumSizeHint();
}

QSize SetupBar::minimumSizeHint() const {
    return folded_ ? folded_->sizeHint() : QSize();
}

void SetupBar::resizeEvent(QResizeEvent* /*event*/) {
    if (unfolded_) foldToFit();
}

void SetupBar::foldToFit() {
    const bool folded = alwaysFolded_ || width() < unfolded_->sizeHint().width();
    unfolded_->setHidden(folded);
    folded_->setVisible(folded);
    updateGeometry();
}

void SetupBar::fillFoldedMenu() {
    QMenu* menu = folded_->menu();
    menu->clear();
    for (std::size_t i = 0; i < options_.size(); ++i) {
        const PuzzleOption& option = kind_->options[i];
        if (option.inWindow.empty()) continue;
        QMenu* values = menu->addMenu(withoutMnemonics(option.title));
        connect(menu, &QMenu::aboutToShow, values, &QObject::deleteLater);
        for (int index = 0; index < std::ssize(option.inWindow); ++index) {
            QAction* value =
                values->addAction(withoutMnemonics(option.inWindow[index].title), this,
                                  [this, &option, index] { setOption(option, index); });
            value->setCheckable(true);
            value->setChecked(index == options_[i]->currentIndex());
        }
    }
    menu->addMenu(shuffle_->menu());
    menu->addMenu(examples_);
    if (!kind_->writtenInProlog) menu->addAction(edit_);
}

void SetupBar::setOption(const PuzzleOption& option, int index) {
    session_->open(withOption(*session_->puzzle(), option, option.inWindow.at(index).value,
                              session_->defaultGoal()));
}

void SetupBar::fillShuffleMenu(const PuzzleKind& kind) {
    QMenu* menu = shuffle_->menu();
    menu->clear();
    shuffle_->setText(kind.map ? tr("New") : tr("Shuffle"));
    menu->setTitle(shuffle_->text());
    if (kind.writtenInProlog) menu->addAction(newRules_);
    for (const Generator& generator : kind.generators)
        menu->addAction(withoutMnemonics(generator.title), this,
                        [this, &generator] { generate(generator); });
    const auto add = [&](const QString& title, Difficulty difficulty) {
        menu->addAction(title, this, [=, this] {
            session_->open(withShuffledStart(*session_->puzzle(), difficulty));
        });
    };
    menu->addSeparator();
    add(kind.map ? tr("A start &near the goal") : tr("&Easy"), Difficulty::Easy);
    add(kind.map ? tr("A start &midway") : tr("&Medium"), Difficulty::Medium);
    add(kind.map ? tr("A start &far from the goal") : tr("&Hard"), Difficulty::Hard);
}

void SetupBar::generate(const Generator& generator) {
    const auto make = [this, &generator](const std::vector<int>& numbers) {
        maker_.start([this, &generator, numbers, current = session_->puzzle()](const Job::Worker&) {
            return [this, made = generator.make(*current, numbers)] {
                session_->open(keepingOwnHeuristics(*session_->puzzle(), made));
                if (!made->stage()->invitationToDraw().empty()) edit_->trigger();
            };
        });
    };
    if (generator.numbers.empty()) return make({});
    auto* dialog = new GeneratorDialog(generator, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=] { make(dialog->numbers()); });
    dialog->open();
}

void SetupBar::showKind(const PuzzleKind& kind) {
    kind_ = &kind;
    editButton_->setHidden(kind.writtenInProlog); // its editor has a button of its own
    fillShuffleMenu(kind);
    qDeleteAll(std::exchange(options_, {}));
    for (const PuzzleOption& option : kind.options) {
        QComboBox* choice = options_.emplace_back(makeChoice(toQt(option.title)));
        choice->setObjectName(toQt(option.name));
        for (const OptionValue& value : option.inWindow)
            choice->addItem(toQt(value.title), toQt(value.value));
        connect(choice, &QComboBox::currentIndexChanged, this,
                [this, &option](int index) { setOption(option, index); });
        optionRow_->addWidget(choice);
        choice->setVisible(!option.inWindow.empty());
    }
    examples_->clear();
    examples_->addAction(materials_);
    examples_->addSeparator();
    for (const Example& example : kind.examples)
        examples_->addAction(withoutMnemonics(example.title), this, [this, &example] {
            session_->open(keepingOwnHeuristics(
                *session_->puzzle(), makeForWindow(example.setup, session_->defaultGoal())));
            emit exampleOpened();
        });
}

void SetupBar::refresh() {
    Setup setup = session_->puzzle()->setup();
    if (const PuzzleKind& kind = findKind(setup.kind); &kind != kind_) showKind(kind);
    QTimer::singleShot(0, this, &SetupBar::foldToFit); // once the new lists are laid out
    for (std::size_t i = 0; i < options_.size(); ++i) {
        const QSignalBlocker quiet(options_[i]);
        options_[i]->setCurrentIndex(
            options_[i]->findData(toQt(setup.options[kind_->options[i].name])));
    }
}

} // namespace statewalk::gui
