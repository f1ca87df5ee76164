#pragma once

#include "puzzles/graph/network.h"
#include "puzzles/graph/view/geometry.h"

namespace statewalk::graph {

/// Where the edges and the loose labels of a map go. No label covers a box or another label: one
/// that has no room at its own edge or node moves further off, and is then tied to it by a line.
class MapPlan {
public:
    struct Label {
        std::string text;
        Box box;
        std::optional<Point> tiedTo;
    };

    /// Words that belong beside a node, such as "start".
    struct Tag {
        int node = 0;
        std::string words;
        bool ringed = false; ///< the node has a ring round it, at which edges stop
    };

    struct Contents {
        std::vector<Box> boxes;
        std::vector<Edge> edges;        ///< their ends are indices into `boxes`
        std::vector<std::string> costs; ///< one for each edge, or none at all
        std::vector<Tag> tags;
        bool searched = false; ///< it needs room for parent arrows
        bool walked = false;   ///< it needs room for the walker and the keys
        bool brief = false;    ///< a cost that has no room at its edge gets an empty text
        bool onScreen = false; ///< its lines are thick, so a cost leaves more of them in sight
    };

    explicit MapPlan(Contents contents);

    [[nodiscard]] const std::vector<Box>& boxes() const { return contents_.boxes; }
    [[nodiscard]] const std::vector<Edge>& edges() const { return contents_.edges; }
    [[nodiscard]] const std::vector<Curve>& curves() const { return curves_; }
    [[nodiscard]] const std::vector<Label>& costs() const { return costs_; }
    [[nodiscard]] const std::vector<Label>& tags() const { return tags_; }
    /// What one of tags() says, and about which node.
    [[nodiscard]] const Tag& tag(int index) const { return contents_.tags[index]; }
    /// The short arrow that lies beside one end of an edge and points along it, towards a parent.
    [[nodiscard]] const Curve& parentArrow(int edge, bool atTip) const {
        return parentArrows_[2 * edge + (atTip ? 1 : 0)];
    }
    /// How many labels had to be tied, or lie across an edge that is not their own.
    [[nodiscard]] int crowding() const { return crowding_; }
    [[nodiscard]] Bounds bounds() const;

private:
    /// A place that a label might take. The higher the penalty, the worse the place.
    struct Spot {
        Point centre;
        double penalty = 0;
    };

    [[nodiscard]] Label place(const std::string& text, Point size, const std::vector<Spot>& spots,
                              Point home, const Curve* own);
    [[nodiscard]] double clutterUnder(const Box& box, const Curve* own) const;
    void placeArrows();
    void placeCosts();
    void placeTags();

    Contents contents_;
    std::vector<Curve> curves_;
    std::vector<Curve> parentArrows_;
    std::vector<Box> taken_;
    std::vector<Box> arrows_; ///< labels keep off these if they can
    std::vector<Label> costs_;
    std::vector<Label> tags_;
    int crowding_ = 0;
};

/// Where the walker stands at a node's box, and where the key that leads there is shown.
Box perchAt(const Box& box);
Box keyAt(const Box& box);

/// Moves any box that is too near an earlier one to the nearest free place.
void partBoxes(std::vector<Box>& boxes, Point gap);

} // namespace statewalk::graph
