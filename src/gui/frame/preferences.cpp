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

    QObject::connect(actions.reduceMotion, &QAction::toggled, &clock, &Clock::setReducedMotion);
    actions.reduceMotion->setChecked(settings.value(motionKey, desktop().reducedMotion).toBool());
    QObject::connect(actions.reduceMotion, &QAction::triggered,
                     [store](bool on) { store(motionKey, on); });
}

} // namespace statewalk::gui
