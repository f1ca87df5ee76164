#pragma once

#include "model/puzzle.h"

#include <QImage>

class QPainter;

namespace statewalk::print {

/// Something to put on a slide or a handout. It has the colours of the theme in use.
struct Figure {
    QSizeF size;
    std::function<void(QPainter&)> paint;
};

Figure boardFigure(const Picture& picture);

/// The start, and the board after each move. Throws InputError for no moves, or too many.
Figure stripFigure(const PuzzlePtr& puzzle, const Path& path);

/// A state with nothing on it that belongs to playing.
Picture plainPicture(const Puzzle& puzzle, State state,
                     const std::optional<std::string>& heuristic = {});

QImage toImage(const Figure& figure);

/// As PDF or PNG, whichever the name ends in; with no suffix, as PNG. Throws InputError, also for
/// any other suffix.
void saveFigure(const Figure& figure, const QString& path);

} // namespace statewalk::print
