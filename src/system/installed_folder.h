#pragma once

#include <QString>

namespace statewalk {

/// The path of the installed folder "examples", "translations" or "prolog". Empty if the program
/// has not been installed.
QString installedFolder(const QString& name);

} // namespace statewalk
