#pragma once

#include <QDir>
#include <QStringList>

namespace statewalk {

/// What a school has set for everybody. It is a convenience, and no lock.
struct SiteSettings {
    QStringList opening; ///< as on the window's command line
    std::string goal;    ///< the default goal, for each puzzle that has a goal of this name
    QString materials;   ///< a folder
    bool solve = true;
    bool hint = true;
    QString file;
    std::vector<std::string> faults; ///< a faulty line is passed over, and the rest still hold

    /// Where the file's relative paths start.
    [[nodiscard]] QDir folder() const { return QFileInfo(file).dir(); }
};

/// The first that exists of STATEWALK_SETTINGS, statewalk.ini beside the program, and the
/// machine's. Failing those, whatever the variable names. Set but empty, it asks for no settings.
QString findSiteSettings();

/// Never throws: a class must be able to start. An empty path gives the defaults.
SiteSettings readSiteSettings(const QString& path);

} // namespace statewalk
