#pragma once

#include "model/picture.h"

// The puzzles' own headers are not included here. They would bring in namespaces such as `tiles`,
// and an old program may have a function of that name.
namespace statewalk {

/// Paints a sprite with the shape that has the same name today.
void paintOldShape(QPainter& painter, const Sprite& sprite);

constexpr SpriteShape oldShape(std::string_view name) {
    return {name, paintOldShape, 20};
}

/// In release 1.0 this was an enumeration of every puzzle's shapes.
struct Shape : SpriteShape {
    constexpr Shape(SpriteShape shape = Caption) : SpriteShape(shape) {}

    static constexpr SpriteShape Caption = oldShape("caption");
    static constexpr SpriteShape Arrow = oldShape("arrow");
    static constexpr SpriteShape Base = oldShape("plank");
    static constexpr SpriteShape Walker = oldShape("walker");
    static constexpr SpriteShape Tray = oldShape("tray");
    static constexpr SpriteShape Socket = oldShape("socket");
    static constexpr SpriteShape Tile = oldShape("tile");
    static constexpr SpriteShape Peg = oldShape("peg");
    static constexpr SpriteShape Ring = oldShape("ring");
    static constexpr SpriteShape Chessboard = oldShape("chessboard");
    static constexpr SpriteShape Shade = oldShape("attacked");
    static constexpr SpriteShape Queen = oldShape("queen");
    static constexpr SpriteShape Clash = oldShape("clash");
    static constexpr SpriteShape Ground = oldShape("ground");
    static constexpr SpriteShape Tide = oldShape("visitedCells");
    static constexpr SpriteShape Trail = oldShape("trail");
    static constexpr SpriteShape Marker = oldShape("marker");
    static constexpr SpriteShape Place = oldShape("node");
    static constexpr SpriteShape Road = oldShape("edge");
    static constexpr SpriteShape Web = oldShape("edgeBatch");
};

} // namespace statewalk
