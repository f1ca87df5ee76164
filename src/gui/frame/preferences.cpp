#include "gui/frame/preferences.h"

#include "files/store_preference.h"
#include "gui/look/apply_theme.h"
#include "gui/look/desktop.h"

#include <QActionGroup>
#include <QSettings>

namespace statewalk::gui {
namespace {
constexpr auto shadeKey = "window/shade";
constexpr auto motionKey = "window/reducedMotion";
constexpr auto terminalKey = "terminal/shown";
} // namespace

void keepPreferences(const Actions& actions, Clock& clock, PlaySession& session) {
    const auto store = [&session](const char* key, const QVariant& value) {
        if (const QString why = storePreference(key, value); !why.isEmpty()) session.complain(why);
    };
    const QSettings settings;
    const int shade =
        std::clamp(settings.value(shadeKey).toInt(), 0, static_cast<int>(Shade::ColourBlind));
    actions.shades->actions().at(shade)->setChecked(true);
    applyTheme(static_cast<Shade>(shade));
    QObject::connect(actions.shades, &QActionGroup::triggered, [store](const QAction* chosen) {
        applyTheme(static_cast<Shade>(chosen->data().toInt()));
        store(shadeKey, chosen->data());
    });

    const auto keep = [&](QAction* action, const char* key, bool usual) {
        action->setChecked(settings.value(key, usual).toBool());
        QObject::connect(action, &QAction::triggered, [store, key](bool on) { store(key, on); });
    };
    QObject::connect(actions.reduceMotion, &QAction::toggled, &clock, &Clock::setReducedMotion);
    keep(actions.reduceMotion, motionKey, desktop().reducedMotion);
    keep(actions.terminal, terminalKey, false);
}

bool terminalWasChosen() {
    return QSettings().contains(terminalKey);
}

} // namespace statewalk::gui
