#pragma once

#include "lessons/marking/submission.h"
#include "search/core/progress.h"

#include <QStringList>

#include <vector>

// Reading the answers that a class hands in. InputError is thrown only if the input as a whole
// cannot be read. One bad row or file becomes a Submission with its `fault` set.
namespace statewalk {

/// One submission for each row of a CSV file, in order. The map files that its rows name are looked
/// for in `folder`.
std::vector<Submission> readAnswerSheet(std::string_view bytes, const QString& folder);

/// The submissions in a CSV file, a .statewalk file, or a folder of such files. A folder is read in
/// order of name, with its subfolders.
std::vector<Submission> readSubmissions(const QString& path, const Progress& progress = {});

/// The paths of the map files and saved games that these submissions use.
QStringList filesBehind(const std::vector<Submission>& answers);

} // namespace statewalk
