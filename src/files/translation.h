#pragma once

#include "system/installed_folder.h"

#include <QStringList>

namespace statewalk {

/// Loads the translation that say() will use: the file that STATEWALK_TRANSLATION names, or else
/// the first installed one of the languages that the user prefers to English. If there is none,
/// everything stays in English.
void loadTranslation();

/// Makes Qt's tr() use the translation that loadTranslation() loaded, and puts Qt's own dialogs
/// into the same language. Call it once for each application object.
void installTranslation();

} // namespace statewalk
