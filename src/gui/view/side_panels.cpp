#include "gui/view/side_panels.h"

#include "files/store_preference.h"

#include <QSettings>

#include <utility>

namespace statewalk::gui {

QAction* SidePanels::switchOf(const QString& name) {
    if (!switches_.contains(name)) {
        auto* action = new QAction(this);
        action->setObjectName(name);
        action->setCheckable(true);
        adopt(action, name);
    }
    return switches_.at(name);
}

void SidePanels::adopt(QAction* action, const QString& name) {
    switches_[name] = action;
    action->setChecked(!aside_ && QSettings().value(name).toBool());
    connect(action, &QAction::triggered, this, [this, name](bool open) {
        if (aside_) return;
        if (const QString why = storePreference(qUtf8Printable(name), open); !why.isEmpty())
            emit notRemembered(why);
    });
}

bool SidePanels::wasChosen(const QString& name) {
    return QSettings().contains(name);
}

void SidePanels::setAside(bool aside) {
    if (std::exchange(aside_, aside) == aside) return;
    const QSettings settings;
    for (const auto& [name, action] : switches_)
        action->setChecked(!aside && settings.value(name).toBool());
}

void SidePanels::closeAll() {
    for (const auto& [name, action] : switches_)
        action->setChecked(false);
}

} // namespace statewalk::gui
