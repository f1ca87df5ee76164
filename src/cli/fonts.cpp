#include "cli/fonts.h"

#include "paint/typeface.h"

#include <QLoggingCategory>

#include <array>
#include <string>

namespace statewalk::cli {

std::unique_ptr<QGuiApplication> applicationForFonts() {
    if (QCoreApplication::instance()) return {};
#ifndef Q_OS_WIN
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false); // with this, Qt 6.4 crashes on Windows
#endif
    static int count = 1;
    static std::string name = "statewalk-cli";
    static std::array<char*, 2> words{name.data(), nullptr};

    QLoggingCategory::setFilterRules("default.warning=false"); // about a desktop that is not needed
    auto application = std::make_unique<QGuiApplication>(count, words.data());
    QGuiApplication::setFont(typeface());
    return application;
}

} // namespace statewalk::cli
