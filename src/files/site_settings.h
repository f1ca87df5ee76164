#pragma once

#include "search/config.h"
#include <QDir>
#include <QStringList>

namespace statewalk {

/// The settings that a school has chosen for all its users, in statewalk.ini. They are a
/// convenience, and not a security measure.
struct SiteSettings {
    QStringList opening; ///< what to open at the start, as words of the window's command line
    std::string goal;    ///< the default goal, for each puzzle that has a goal of this name
    QString materials;   ///< the folder of the school's own lessons and puzzles
    bool solve = true;   ///< whether pupils may ask for a solution
    bool hint = true;    ///< whether pupils may ask for a hint
    QString file;        ///< the path that these settings were read from
    std::vector<std::string> faults; ///< a message for each line that was wrong, and so was ignored
    SearchConfig search; ///< what the Search view starts with; empty where the school is silent

    /// The folder that relative paths in the settings start from.
    [[nodiscard]] QDir folder() const { return QFileInfo(file).dir(); }
};

/// The path of the settings file. It is the first that exists of: the file that STATEWALK_SETTINGS
/// names, statewalk.ini beside the program, and the system-wide file. If none exists, it is the
/// variable's value. If the variable is set but empty, the result is empty, which means no
/// settings.
QString findSiteSettings();

/// Reads a settings file. An empty path gives the defaults. It never throws, so that a mistake in
/// the file cannot stop a lesson; mistakes are listed in `faults`.
SiteSettings readSiteSettings(const QString& path);

} // namespace statewalk
