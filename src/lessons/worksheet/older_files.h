#pragma once

#include <QString>

// What already lies where a worksheet's files are to go.
namespace statewalk {

/// "stem.suffix" for the number 1, and then "stem-2.suffix" and so on.
QString numberedPath(const QString& stem, int number, const QString& suffix);

bool isUnused(const QString& path);
bool holdsExactly(const QString& path, const QByteArray& bytes);

/// Throws InputError if the file is a sheet of answers that somebody has typed into.
void expectNoTypedAnswers(const QString& path);

/// Likewise, and also if it is not a form at all: answers may be in it that cannot be seen.
void expectNothingButEmptyForm(const QString& path);

} // namespace statewalk
