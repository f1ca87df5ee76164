#pragma once

#include "lessons/guided/lesson.h"
#include "model/picture.h"

#include <QString>

#include <stop_token>
#include <utility>

namespace statewalk::gui {

/// Makes a lesson's puzzle, whatever the school's default goal is. Throws InputError.
PuzzlePtr makeForLesson(const Setup& setup);

/// What the list of lessons shows of one of them.
struct LessonCover {
    /// A state's picture, and its place among the others. Neighbours are about 1 apart.
    struct Board {
        Picture picture;
        Point place;
    };

    QString path;
    QString title;
    QString about;
    std::vector<Board> boards;
    std::vector<std::pair<Point, Point>> lines; ///< the moves between the boards
    QString prolog; ///< it takes the place of a picture that only Prolog could make
};

/// The covers of those files that are lessons and can be read. Call it in a job.
std::vector<LessonCover> coversOf(const QStringList& paths, const std::stop_token& cancel);

/// The text files in a folder. Empty if no folder is given.
QStringList textFilesIn(const QString& folder);

} // namespace statewalk::gui
