#pragma once

#include <QStringList>

namespace statewalk {

/// The path of "examples" or "translations". Empty for a program that has not been installed.
QString installedFolder(const QString& name);

/// Reads the file that STATEWALK_TRANSLATION names, or else the installed one for the user's
/// language. From then on say() uses it. Without one, everything stays in English.
void loadTranslation();

/// Lets tr() use it too. Each application object needs this once.
void installTranslation();

} // namespace statewalk
