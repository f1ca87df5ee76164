#pragma once

#include "puzzles/graph/network.h"
#include "puzzles/graph/view/geometry.h"

namespace statewalk::graph {

/// The room that a map needs between its boxes.
struct Spacing {
    std::vector<Point> sizes; ///< of each node's box
    Point gap;                ///< between any two boxes
    Point edgeGap;            ///< between two that an edge joins
    bool toScale = false;     ///< distances matter, so the map must keep its shape
};

/// The factors, across and down, by which to multiply the nodes' places so that the type is as
/// large as it can be on a slide. A map that is too tall for a slide is made wider.
Point spreadFor(const Network& network, const Spacing& spacing);

/// The most pixels for each unit of a map in a pane.
constexpr double largestScale = 1.4;

/// The pixels for each unit, when something of this size is fitted into a pane.
double scaleToFit(Point size, Point pane);

/// The factors by which the map takes the shape of a pane and fills it, with large type. `margin`
/// is the room that labels take outside the boxes.
Point spreadToFill(const Network& network, const Spacing& spacing, Point pane, Point margin);

/// The nodes' boxes, with their places multiplied by these factors.
std::vector<Box> boxesAt(const Network& network, const Spacing& spacing, Point spread);
/// The size of the rectangle that holds all the boxes.
Point sizeAround(const std::vector<Box>& boxes);
/// Nudges the few boxes that are too close, so that they do not decide the size of the whole map.
void easeApart(std::vector<Box>& boxes, const Network& network, const Spacing& spacing);

Bounds boundsOfPlaces(const Network& network);

} // namespace statewalk::graph
