#pragma once

#include <QString>

#include <iosfwd>
#include <string>

namespace statewalk {

/// Reads a file's bytes, without decoding them. Throws InputError, naming the file and the cause,
/// if the file cannot be read or is larger than `mostBytes`.
std::string readFile(const QString& path);

/// Reads the rest of a stream, such as standard input, without decoding it. Throws InputError if
/// there is more than `mostBytes`.
std::string readInput(std::istream& input);

/// Puts a path in quotes, safe to show in a message. A long path loses its beginning, so that the
/// file's name stays.
std::string quotePath(const QString& path);

} // namespace statewalk
