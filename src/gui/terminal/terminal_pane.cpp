#include "gui/terminal/terminal_pane.h"

#include "files/store_preference.h"
#include "gui/view/actions.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/flow_layout.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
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
    : QWidget(parent), session_(session), terminal_(actions.terminal),
      fillWindow_(actions.fillWindow), stack_(new QStackedLayout), caption_(makeQuietLabel()) {
    auto* prompt = new PromptPage(session, clock);
    pages_ = {new AnimationPage(session, clock), prompt};
    auto* row = new FlowLayout;
    row->setSpacing(4);
    row->addWidget(makeTab(tr("Animation"), Animation));
    row->addWidget(makeTab(tr("Prolog prompt"), Prompt));
    row->addStretch();
    QPushButton* options = makeButton(tr("Options"));
    options->setMenu(new QMenu(options));
    addColours(*options->menu());
    addSpeeds(*options->menu());
    row->addWidget(options);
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

    connect(prompt, &PromptPage::captionChanged, this, &TerminalPane::writeCaption);
    connect(prompt, &PromptPage::escaped, this, [this] {
        if (!session_.solving() && !session_.waitsForProlog())
            return fillWindow_->setChecked(false);
        QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, Qt::NoModifier);
        QCoreApplication::sendEvent(window(), &escape); // the window stops such work
    });
    connect(&tabs_, &QButtonGroup::idClicked, this, &TerminalPane::showPage);
    connect(
        prompt, &PromptPage::finished, this, [this] { showPage(Animation); }, Qt::QueuedConnection);
    // The command also shows the Play view, which hands the keyboard to the board.
    const auto keepKeyboard = [this] {
        if (stack_->currentIndex() == Prompt) takeKeyboard();
    };
    connect(fillWindow_, &QAction::triggered, this, keepKeyboard, Qt::QueuedConnection);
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

void TerminalPane::showPrompt() {
    if (!session_.permissions().solve) return;
    terminal_->setChecked(true);
    showPage(Prompt);
    if (active_) static_cast<PromptPage*>(pages_[Prompt])->startIfNeeded();
}

QWidget* TerminalPane::makeTab(const QString& title, int page) {
    QPushButton* tab = makeButton(title);
    tab->setCheckable(true);
    tabs_.addButton(tab, page);
    return tab;
}

void TerminalPane::addSpeeds(QMenu& menu) {
    QMenu* speeds = menu.addMenu(tr("Draw as slowly as an old terminal"));
    auto* group = new QActionGroup(speeds);
    for (const int baud : {SerialLine::instant, 19200, 9600, 4800, 2400, 1200}) {
        const QString title =
            baud == SerialLine::instant
                ? tr("No, draw at once")
                : tr("%L1 characters a second (%2 baud)").arg(baud / 10).arg(baud);
        QAction* speed = speeds->addAction(title, this, [this, baud] {
            for (WiredTerminal* page : pages_)
                page->line().setBaud(baud);
        });
        group->addAction(speed)->setCheckable(true);
    }
    group->actions().first()->setChecked(true);
}

void TerminalPane::addColours(QMenu& menu) {
    const QStringList titles{tr("Green on black"), tr("Amber on black"), tr("Black on paper")};
    const int kept = std::clamp<int>(QSettings().value(coloursKey).toInt(), 0, titles.size() - 1);
    const auto use = [this](int index) {
        for (WiredTerminal* page : pages_)
            page->setColours(static_cast<TerminalColours>(index)); // the titles are in its order
    };
    auto* group = new QActionGroup(&menu);
    for (int index = 0; index < titles.size(); ++index) {
        QAction* colours = menu.addAction(titles[index], this, [use, index] {
            use(index);
            storePreference(coloursKey, index);
        });
        group->addAction(colours)->setCheckable(true);
        colours->setChecked(index == kept);
    }
    use(kept);
    menu.addSeparator();
}

void TerminalPane::writeCaption() {
    WiredTerminal* page = pages_.at(stack_->currentIndex());
    const int seconds = page->line().secondsToGo();
    caption_->setText(
        seconds > 1
            ? tr("The slow terminal is still drawing. It needs %1 more seconds.").arg(seconds)
            : page->caption());
}

void TerminalPane::showPage(int page) {
    tabs_.button(page)->setChecked(true);
    stack_->setCurrentIndex(page);
    setActive(active_);
    writeCaption();
    takeKeyboard();
    if (page == Animation && !fillWindow_->isChecked()) emit keyboardReleased();
}

} // namespace statewalk::gui
