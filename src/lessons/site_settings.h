#pragma once

#include <QStringList>

namespace statewalk {

/// What a school has set for everybody. It is a convenience, and no lock.
struct SiteSettings {
    QStringList opening; ///< as on the window's command line
    std::string goal;    ///< for tiles, by its name
    QString materials;   ///< a folder
    bool solve = true;
    bool hint = true;
    QString folder;                  ///< the file's own, from which its relative paths start
    std::vector<std::string> faults; ///< a faulty line is passed over, and the rest still hold
};

/// STATEWALK_SETTINGS, else statewalk.ini beside the program, else the machine's.
/// Empty if there is none.
QString findSiteSettings();

/// Never throws: a class must be able to start. An empty path gives the defaults.
SiteSettings readSiteSettings(const QString& path);

} // namespace statewalk
