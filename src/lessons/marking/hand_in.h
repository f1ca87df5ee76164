#pragma once

#include "lessons/marking/submission.h"
#include "search/core/progress.h"

#include <QStringList>

#include <vector>

// The ways in which a class hands in. Only a fault of the whole throws InputError: a bad row or
// file becomes a submission with a fault.
namespace statewalk {

/// A CSV file's rows, in order. Maps are looked for in `folder`.
std::vector<Submission> readAnswerSheet(std::string_view bytes, const QString& folder);

/// A CSV file, a .statewalk file, or a folder of those by name, with the folders in it.
std::vector<Submission> readSubmissions(const QString& path, const Progress& progress = {});

/// The maps and the saved games that these answers depend on.
QStringList filesBehind(const std::vector<Submission>& answers);

} // namespace statewalk
