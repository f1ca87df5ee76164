#pragma once

#include <QVariant>

namespace statewalk {

/// Stores a user preference, for QSettings to read back. Returns an empty string on success. On
/// failure the stored preferences stay as they were, and the cause is returned and written to
/// standard error.
QString storePreference(const char* key, const QVariant& value);

} // namespace statewalk
