#pragma once

#include <QString>

#include <iosfwd>
#include <string>

namespace statewalk {

/// The file's bytes, not yet decoded. Throws InputError, naming the file and the cause, if it
/// cannot be read or is larger than the limit.
std::string readFile(const QString& path);

/// Likewise all that remains of standard input.
std::string readInput(std::istream& input);

/// The path in quotes, safe for a message. A long one loses its beginning, not the file's name.
std::string quotePath(const QString& path);

} // namespace statewalk
