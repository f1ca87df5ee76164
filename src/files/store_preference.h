#pragma once

#include <QVariant>

namespace statewalk {

/// Stores a value that QSettings reads back. If that fails, the stored values stay as they were,
/// and the cause is written on standard error and returned.
QString storePreference(const char* key, const QVariant& value);

} // namespace statewalk
