#pragma once

#include <QString>

// Checks on existing files, so that saving a worksheet destroys nobody's work.
namespace statewalk {

/// The path "stem.suffix" for the number 1, "stem-2.suffix" for 2, and so on.
QString numberedPath(const QString& stem, int number, const QString& suffix);

/// Whether nothing is at this path, not even a broken link.
bool isUnused(const QString& path);

/// Whether the file at this path is not empty, and holds these bytes and no others.
bool holdsExactly(const QString& path, const QByteArray& bytes);

/// Throws InputError if the file is an answer form into which somebody has typed.
void expectNoTypedAnswers(const QString& path);

/// Throws InputError unless the file is missing, empty, or an answer form with nothing typed in. A
/// file that cannot be read as a form might still hold answers.
void expectNothingButEmptyForm(const QString& path);

} // namespace statewalk
