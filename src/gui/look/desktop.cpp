#include "gui/look/desktop.h"

#include <QApplication>
#include <QPalette>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace statewalk::gui {
namespace {

#ifdef Q_OS_WIN

void askSystem(Desktop& wishes) {
    HIGHCONTRASTW contrast{.cbSize = sizeof contrast};
    if (SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0) &&
        (contrast.dwFlags & HCF_HIGHCONTRASTON))
        wishes.shade = Shade::HighContrast;
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    wishes.reducedMotion = !animates;
}

#else

QString settingIn(const QString& file, const QString& key) {
    const QString path = QStandardPaths::locate(QStandardPaths::GenericConfigLocation, file);
    return path.isEmpty() ? QString() : QSettings(path, QSettings::IniFormat).value(key).toString();
}

/// A line for each setting: its schema, its key and its value.
QString gnomeSettings() {
    constexpr int millisecondsToWait = 200;
    if (!qEnvironmentVariable("XDG_CURRENT_DESKTOP").contains("GNOME")) return {};
    QString lines;
    for (const char* schema : {"org.gnome.desktop.interface", "org.gnome.desktop.a11y.interface"}) {
        QProcess query;
        query.start("gsettings", {"list-recursively", schema});
        if (query.waitForFinished(millisecondsToWait)) lines += query.readAllStandardOutput();
    }
    return lines;
}

void askSystem(Desktop& wishes) {
    const QString gnome = gnomeSettings();
    const auto gtk = [](const QString& key) {
        return settingIn("gtk-3.0/settings.ini", "Settings/gtk-" + key);
    };
    if (gnome.contains(" color-scheme 'prefer-dark'")) wishes.shade = Shade::Dark;
    if (gnome.contains(" high-contrast true") ||
        (qEnvironmentVariable("GTK_THEME") + gtk("theme-name")).contains("HighContrast"))
        wishes.shade = Shade::HighContrast;
    wishes.reducedMotion = gnome.contains(" enable-animations false") ||
                           QStringList{"0", "false"}.contains(gtk("enable-animations")) ||
                           settingIn("kdeglobals", "KDE/AnimationDurationFactor") == "0";
    static const QRegularExpression gnomeFont(R"( font-name '[^']* ([\d.]+)')");
    wishes.fontPoints = gnomeFont.match(gnome).captured(1).toDouble();
    if (wishes.fontPoints == 0) wishes.fontPoints = gtk("font-name").section(' ', -1).toDouble();
}

#endif

} // namespace

const Desktop& desktop() {
    static const Desktop asked = [] {
        Desktop wishes;
        if (QApplication::palette().window().color().lightness() < 128) wishes.shade = Shade::Dark;
        askSystem(wishes);
        return wishes;
    }();
    return asked;
}

} // namespace statewalk::gui
