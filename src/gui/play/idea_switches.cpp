#include "gui/play/idea_switches.h"

#include "gui/widgets/controls.h"
#include "model/stage.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace statewalk::gui {
namespace {

bool permits(Permissions permissions, const Idea& idea) {
    if (idea.tells == Idea::Tells::Solution) return permissions.hint && permissions.solve;
    return idea.tells == Idea::Tells::Solvability || permissions.hint;
}

} // namespace

IdeaSwitches::IdeaSwitches(const ViewContext& context)
    : session_(context.session), panels_(context.panels) {
    (new QHBoxLayout(this))->setContentsMargins({});
    connect(&session_, &PlaySession::aboutToMove, this, &IdeaSwitches::countHelp);
    refresh();
}

std::optional<Idea> IdeaSwitches::shown() const {
    for (const auto& [idea, action] : offered_)
        if (action->isChecked()) return idea;
    return {};
}

std::function<void()> IdeaSwitches::explainerOfObstacle() const {
    for (const Entry& entry : offered_)
        if (entry.idea.tells == Idea::Tells::Solvability && !entry.action->isChecked() &&
            session_.puzzle()->obstacle())
            return [action = entry.action] { action->setChecked(true); };
    return {};
}

QAction* IdeaSwitches::switchOf(const Idea& idea) {
    QAction* action = panels_.switchOf("idea/" + toQt(idea.name));
    action->setText(withoutMnemonics(idea.title));
    action->setToolTip(toQt(idea.howToRead));
    if (!buttons_.contains(action)) {
        layout()->addWidget(buttons_[action] = makeButton(action));
        connect(action, &QAction::toggled, this, [this, action](bool on) { follow(action, on); });
    }
    return action;
}

void IdeaSwitches::refresh() {
    offered_.clear();
    for (const Idea& idea : session_.puzzle()->stage()->ideas())
        if (permits(session_.permissions(), idea)) offered_.push_back({idea, switchOf(idea)});
    for (const auto& [action, button] : buttons_)
        button->setVisible(std::ranges::count(offered_, action, &Entry::action) > 0);
    const auto first = std::ranges::find_if(offered_, &QAction::isChecked, &Entry::action);
    follow(first != offered_.end() ? first->action : nullptr, true);
}

void IdeaSwitches::follow(const QAction* action, bool on) {
    if (on && std::ranges::count(offered_, action, &Entry::action) > 0)
        for (const Entry& other : offered_)
            if (other.action != action && other.action->isChecked())
                other.action->trigger(); // unlike setChecked(), this is remembered
    emit changed();
}

/// An idea that shows which move to make is as good as a hint.
void IdeaSwitches::countHelp() {
    const std::optional<Idea> idea = shown();
    if (idea && idea->tells == Idea::Tells::Solution &&
        session_.puzzle()->stage()->whyNotDrawn(*idea, session_.state()).empty())
        session_.countAtLeastOneHint();
}

} // namespace statewalk::gui
