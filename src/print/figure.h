#pragma once

#include "model/puzzle.h"

#include <QImage>

class QPainter;

namespace statewalk::print {

/// A drawing for a slide or a handout: its size, and a function that paints it in the colours of
/// the current theme.
struct Figure {
    QSizeF size;
    std::function<void(QPainter&)> paint;
};

/// A figure of one board.
Figure boardFigure(const Picture& picture);

/// A figure like a comic strip: the start, and the board after each move. Throws InputError if the
/// path has no moves, or too many.
Figure stripFigure(const PuzzlePtr& puzzle, const Path& path);

/// The picture of a state for printing, without the marks that help during play. If `heuristic` is
/// given, the picture shows no h but that heuristic's.
Picture plainPicture(const Puzzle& puzzle, State state,
                     const std::optional<std::string>& heuristic = {});

/// Takes the word "goal" off a map, for a search that has no goal.
Picture withoutGoalTags(Picture picture);

/// Paints the figure into an image.
QImage toImage(const Figure& figure);

/// Saves the figure as PDF or PNG, as the path's suffix says; with no suffix, as PNG. Throws
/// InputError for any other suffix, or if the file cannot be written.
void saveFigure(const Figure& figure, const QString& path);

} // namespace statewalk::print
