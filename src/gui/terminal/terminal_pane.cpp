#include "gui/terminal/terminal_pane.h"

#include "files/store_preference.h"
#include "gui/view/actions.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/flow_layout.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QStackedLayout>

namespace statewalk::gui {
namespace {
enum Page { Animation, Prompt };
constexpr auto coloursKey = "terminal/colours";
} // namespace

TerminalPane::TerminalPane(PlaySession& session, Clock& clock, const Actions& actions,
                           QWidget* parent)
    : QWidget(parent), session_(session), stack_(new QStackedLayout), caption_(makeQuietLabel()) {
    auto* prompt = new PromptPage(session, clock);
    pages_ = {new AnimationPage(session, clock), prompt};
    auto* row = new FlowLayout;
    row->setSpacing(4);
    row->addWidget(makeTab(tr("Animation"), Animation));
    row->addWidget(makeTab(tr("?- Prompt"), Prompt));
    row->addStretch();
    row->addWidget(makeSpeedChoice());
    row->addWidget(makeColourChoice());
    row->addWidget(makeButton(actions.fillWindow, Caption::Hidden));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addLayout(stack_, 1);
    column->addWidget(caption_);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (WiredTerminal* page : pages_) {
        stack_->addWidget(page);
        connect(&page->line(), &SerialLine::delivered, this, &TerminalPane::writeCaption);
    }

    connect(&tabs_, &QButtonGroup::idClicked, this, &TerminalPane::showPage);
    connect(
        prompt, &PromptPage::finished, this, [this] { showPage(Animation); }, Qt::QueuedConnection);
    tabs_.button(Animation)->setChecked(true);
    tabs_.button(Prompt)->setEnabled(session.permissions().solve);
}

void TerminalPane::setActive(bool active) {
    active_ = active;
    for (WiredTerminal* page : pages_)
        page->setActive(active && page == stack_->currentWidget());
}

QString TerminalPane::selectedText() const {
    return active_ ? pages_.at(stack_->currentIndex())->selectedText() : QString();
}

void TerminalPane::takeKeyboard() {
    if (stack_->currentIndex() == Prompt)
        pages_[Prompt]->setFocus();
    else
        setFocus();
}

QWidget* TerminalPane::makeTab(const QString& title, int page) {
    QPushButton* tab = makeButton(title);
    tab->setCheckable(true);
    tabs_.addButton(tab, page);
    return tab;
}

QComboBox* TerminalPane::makeSpeedChoice() {
    QComboBox* choice = makeChoice(tr("Line speed: how fast characters reach the terminal"));
    choice->setObjectName("lineSpeed");
    choice->addItem(tr("Instant"), SerialLine::instant);
    for (const int baud : {19200, 9600, 4800, 2400, 1200})
        choice->addItem(tr("%1 baud").arg(baud), baud);
    connect(choice, &QComboBox::currentIndexChanged, this, [this, choice] {
        for (WiredTerminal* page : pages_)
            page->line().setBaud(choice->currentData().toInt());
    });
    return choice;
}

QComboBox* TerminalPane::makeColourChoice() {
    QComboBox* choice = makeChoice(tr("Colours of the terminal"));
    choice->addItems({tr("Green"), tr("Amber"), tr("Paper")}); // in the order of TerminalColours
    connect(choice, &QComboBox::currentIndexChanged, this, [this](int index) {
        for (WiredTerminal* page : pages_)
            page->setColours(static_cast<TerminalColours>(index));
        storePreference(coloursKey, index);
    });
    choice->setCurrentIndex(
        std::clamp(QSettings().value(coloursKey).toInt(), 0, choice->count() - 1));
    return choice;
}

void TerminalPane::writeCaption() {
    if (const int seconds = pages_.at(stack_->currentIndex())->line().secondsToGo(); seconds > 1)
        caption_->setText(tr("The slow line is still drawing: %1 seconds to go.").arg(seconds));
    else if (stack_->currentIndex() == Prompt)
        caption_->setText(tr("Type a query, and press Enter."));
    else
        caption_->setText(toQt(session_.puzzle()->explainMoves()));
}

void TerminalPane::showPage(int page) {
    tabs_.button(page)->setChecked(true);
    stack_->setCurrentIndex(page);
    setActive(active_);
    writeCaption();
    takeKeyboard();
    if (page == Animation) emit keyboardReleased();
}

} // namespace statewalk::gui
