#pragma once

#include "paint/stock_shapes.h"

namespace statewalk::graph {

void paintNode(QPainter& painter, const Sprite& sprite);
void paintEdge(QPainter& painter, const Sprite& sprite);
void paintEdgeBatch(QPainter& painter, const Sprite& sprite);

/// A node's box or, if the sprite is low, a tag such as a cost. A second line of the label is the
/// node's estimate. A tag with a tint is bold.
constexpr SpriteShape nodeShape{"node", paintNode};
/// An edge. The sprite's size is the vector from tail to tip. A tint marks a one-way edge.
constexpr SpriteShape edgeShape{"edge", paintEdge, 20};
/// All the edges of a large graph, or a dot for each node that a search has reached.
constexpr SpriteShape edgeBatchShape{"edgeBatch", paintEdgeBatch};

} // namespace statewalk::graph
