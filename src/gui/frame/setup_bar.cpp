#include "gui/frame/setup_bar.h"

#include "gui/edit/generator_dialog.h"
#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/flow_layout.h"
#include "puzzles/catalog.h"
#include "session/problems.h"

#include "model/stage.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace statewalk::gui {
namespace {

QPushButton* makeMenuButton(const QString& text, Glyph glyph, QMenu* menu) {
    QPushButton* button = makeButton(text);
    button->setIcon(icon(glyph));
    button->setMenu(menu);
    return button;
}

} // namespace

void SetupBar::attach(PlaySession& session, const Actions& actions) {
    session_ = &session;
    materials_ = actions.materials;
    edit_ = actions.edit;
    optionRow_ = new QHBoxLayout;
    examples_ = new QMenu(this);
    shuffle_ = makeMenuButton({}, Glyph::Shuffle, new QMenu(this));

    auto* row = new FlowLayout(this);
    auto* options = new QWidget;
    options->setLayout(optionRow_);
    optionRow_->setContentsMargins({});
    row->addWidget(options);
    row->addWidget(shuffle_);
    row->addWidget(makeMenuButton(tr("Examples"), Glyph::Examples, examples_));
    row->addWidget(makeButton(actions.edit));
    row->addStretch();
    row->addWidget(makeButton(actions.undo, Caption::Hidden));
    row->addWidget(makeButton(actions.redo, Caption::Hidden));
    row->addWidget(makeButton(actions.terminal));
    connect(&session, &PlaySession::puzzleChanged, this, &SetupBar::refresh);
    refresh();
}

void SetupBar::fillShuffleMenu(const PuzzleKind& kind) {
    QMenu* menu = shuffle_->menu();
    menu->clear();
    shuffle_->setText(kind.map ? tr("New") : tr("Shuffle"));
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
                session_->open(made);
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
    fillShuffleMenu(kind);
    qDeleteAll(std::exchange(options_, {}));
    for (const PuzzleOption& option : kind.options) {
        QComboBox* choice = options_.emplace_back(makeChoice(toQt(option.title)));
        choice->setObjectName(toQt(option.name));
        for (const OptionValue& value : option.inWindow)
            choice->addItem(toQt(value.title), toQt(value.value));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, &option](int index) {
            session_->open(withOption(*session_->puzzle(), option, option.inWindow.at(index).value,
                                      session_->defaultGoal()));
        });
        optionRow_->addWidget(choice);
        choice->setVisible(!option.inWindow.empty());
    }
    examples_->clear();
    examples_->addAction(materials_);
    examples_->addSeparator();
    for (const Example& example : kind.examples)
        examples_->addAction(withoutMnemonics(example.title), this, [this, &example] {
            session_->open(makeForWindow(example.setup, session_->defaultGoal()));
        });
}

void SetupBar::refresh() {
    Setup setup = session_->puzzle()->setup();
    if (const PuzzleKind& kind = findKind(setup.kind); &kind != kind_) showKind(kind);
    for (std::size_t i = 0; i < options_.size(); ++i) {
        const QSignalBlocker quiet(options_[i]);
        options_[i]->setCurrentIndex(
            options_[i]->findData(toQt(setup.options[kind_->options[i].name])));
    }
}

} // namespace statewalk::gui
