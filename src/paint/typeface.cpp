#include "paint/typeface.h"

#include <QDir>
#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>

#include <algorithm>

namespace statewalk {

QFont typeface() {
    [[maybe_unused]] static const bool loaded = [] {
        for (const QFileInfo& file : QDir(QStringLiteral(":/fonts")).entryInfoList())
            QFontDatabase::addApplicationFont(file.filePath());
        return true;
    }();
    QFont font(QStringLiteral("Inter"));
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QFont labelFont(QSize room) {
    QFont font = QGuiApplication::font();
    const int fitting = std::min(room.width() / 48, room.height() / 30);
    font.setPixelSize(std::max(QFontInfo(font).pixelSize(), fitting));
    return font;
}

} // namespace statewalk
