#pragma once

#include <QStringList>

namespace statewalk {

/// The path of the installed folder "examples" or "translations". Empty if the program has not been
/// installed.
QString installedFolder(const QString& name);

/// Loads the translation that say() will use: the file that STATEWALK_TRANSLATION names, or else
/// the installed one for the user's language. If there is none, everything stays in English.
void loadTranslation();

/// Makes Qt's tr() use the translation that loadTranslation() loaded. Call it once for each
/// application object.
void installTranslation();

} // namespace statewalk
