#pragma once

#include "puzzles/graph/view/shapes.h"
#include "puzzles/hanoi/view/shapes.h"
#include "puzzles/maze/view/shapes.h"
#include "puzzles/queens/view/shapes.h"
#include "puzzles/tiles/view/shapes.h"

namespace statewalk {

/// In release 1.0 this was an enumeration of every puzzle's shapes.
struct Shape : SpriteShape {
    constexpr Shape(SpriteShape shape = captionShape) : SpriteShape(shape) {}

    static constexpr SpriteShape Caption = captionShape, Arrow = arrowShape, Base = plankShape,
                                 Walker = walkerShape;
    static constexpr SpriteShape Tray = tiles::trayShape, Socket = tiles::socketShape,
                                 Tile = tiles::tileShape;
    static constexpr SpriteShape Peg = hanoi::pegShape, Ring = hanoi::ringShape;
    static constexpr SpriteShape Chessboard = queens::chessboardShape,
                                 Shade = queens::attackedShape, Queen = queens::queenShape,
                                 Clash = queens::clashShape;
    static constexpr SpriteShape Ground = maze::groundShape, Tide = maze::visitedCellsShape,
                                 Trail = maze::trailShape, Marker = maze::markerShape;
    static constexpr SpriteShape Place = graph::nodeShape, Road = graph::edgeShape,
                                 Web = graph::edgeBatchShape;
};

} // namespace statewalk
