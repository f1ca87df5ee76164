#include "shape.h"

#include "puzzles/graph/view/shapes.h"
#include "puzzles/hanoi/view/shapes.h"
#include "puzzles/maze/view/shapes.h"
#include "puzzles/queens/view/shapes.h"
#include "puzzles/tiles/view/shapes.h"

#include <algorithm>
#include <array>

namespace statewalk {
namespace {

struct Successor {
    SpriteShape old;
    SpriteShape today;
};

constexpr auto successors = std::to_array<Successor>({
    {Shape::Caption, captionShape},
    {Shape::Arrow, arrowShape},
    {Shape::Base, plankShape},
    {Shape::Walker, walkerShape},
    {Shape::Tray, tiles::trayShape},
    {Shape::Socket, tiles::socketShape},
    {Shape::Tile, tiles::tileShape},
    {Shape::Peg, hanoi::pegShape},
    {Shape::Ring, hanoi::ringShape},
    {Shape::Chessboard, queens::chessboardShape},
    {Shape::Shade, queens::attackedShape},
    {Shape::Queen, queens::queenShape},
    {Shape::Clash, queens::clashShape},
    {Shape::Ground, maze::groundShape},
    {Shape::Tide, maze::visitedCellsShape},
    {Shape::Trail, maze::trailShape},
    {Shape::Marker, maze::markerShape},
    {Shape::Place, graph::nodeShape},
    {Shape::Road, graph::edgeShape},
    {Shape::Web, graph::edgeBatchShape},
});

static_assert(std::ranges::all_of(successors,
                                  [](const Successor& shape) { return shape.old == shape.today; }),
              "An old program compares shapes by their names.");

} // namespace

void paintOldShape(QPainter& painter, const Sprite& sprite) {
    for (const Successor& shape : successors)
        if (shape.old == sprite.shape) shape.today.paint(painter, sprite);
}

} // namespace statewalk
