#pragma once

#include "paint/stock_shapes.h"

namespace statewalk::graph {

void paintNode(QPainter& painter, const Sprite& sprite);
void paintEdge(QPainter& painter, const Sprite& sprite);
void paintEdgeBatch(QPainter& painter, const Sprite& sprite);
void paintCost(QPainter& painter, const Sprite& sprite);
void paintTag(QPainter& painter, const Sprite& sprite);
void paintEndBadge(QPainter& painter, const Sprite& sprite);
void paintPlate(QPainter& painter, const Sprite& sprite);
void paintGlow(QPainter& painter, const Sprite& sprite);
void paintTie(QPainter& painter, const Sprite& sprite);
void paintOrder(QPainter& painter, const Sprite& sprite);
void paintParentArrow(QPainter& painter, const Sprite& sprite);
void paintKey(QPainter& painter, const Sprite& sprite);

/// A node's box. A second line of the label holds figures such as "h = 3", with tabs between them.
/// The tint is the room that is kept free at the right of the name.
constexpr SpriteShape nodeShape{"node", paintNode, 10};
/// An edge, through the points of its batch data. Without those, the sprite's size is the vector
/// from tail to tip. A tint marks a one-way edge, and `home` one that the walker can take.
constexpr SpriteShape edgeShape{"edge", paintEdge, 20};
constexpr SpriteShape costShape{"cost", paintCost};
/// The colour behind an explored node. The tint is its distance from the start.
constexpr SpriteShape plateShape{"plate", paintPlate};
/// The light on a node that the walker can go to or, with `home`, on the one where it stands.
constexpr SpriteShape glowShape{"glow", paintGlow, 12};
/// The word "start" or, with a tint, "goal".
constexpr SpriteShape badgeShape{"endBadge", paintEndBadge, 10};
/// The digit that leads to a node.
constexpr SpriteShape tagShape{"tag", paintTag};
/// The thin line from a label to the edge or node that it had to leave.
constexpr SpriteShape tieShape{"tie", paintTie};
/// A node's place in the order of expansion, or the ring of a node on the frontier. With `home`,
/// it is the tick of a goal that has been reached.
constexpr SpriteShape orderShape{"order", paintOrder};
constexpr SpriteShape parentShape{"parent", paintParentArrow, 14};
/// What those last two mean. The label has the words for each, with a tab between them.
constexpr SpriteShape keyShape{"key", paintKey};
/// All the edges of a large graph, or a dot for each node that a search has reached.
constexpr SpriteShape edgeBatchShape{"edgeBatch", paintEdgeBatch};

} // namespace statewalk::graph
