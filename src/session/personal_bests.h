#pragma once

#include "model/puzzle.h"

#include <QJsonArray>
#include <QString>

#include <optional>

namespace statewalk {

/// The lowest score with which the user has solved each problem. They are kept in a file, which
/// docs/formats.md describes.
class PersonalBests {
public:
    explicit PersonalBests(QString path);

    [[nodiscard]] std::optional<double> of(const Puzzle& puzzle) const;
    /// Keeps the score if it is the first or the lowest. Throws InputError if the file cannot be
    /// read or written. The file then stays as it was, and the score lasts only for this run.
    void offer(const Puzzle& puzzle, double score);

private:
    QString path_;
    QJsonArray bests_; ///< oldest first
};

} // namespace statewalk
