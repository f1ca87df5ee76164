#pragma once

#include <QString>

namespace statewalk {

/// Writes all of it, or leaves the old file as it was. Throws InputError, naming file and cause.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace statewalk
