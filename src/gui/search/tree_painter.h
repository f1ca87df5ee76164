#pragma once

#include "gui/board/miniature.h"
#include "search/trace/tree_layout.h"

#include <QPainter>

namespace statewalk::gui {

/// Paints one frame of the search tree. Depending on the zoom, a node is a speck, a dot, or a
/// picture of its board with its costs.
class TreePainter {
public:
    /// The fewest pixels between neighbouring nodes at which their pictures are large enough to
    /// read.
    static constexpr double pitchForPictures = 32;

    /// What to paint, and where it goes on the screen.
    struct Scene {
        const Trace& trace;
        const TreeLayout& layout;
        const Miniature& miniature;
        const Miniature& smallMiniature; ///< for shrunken cards; a Miniature keeps one size ready
        int cursor;
        QPointF origin; ///< the pixel of x = 0 on the top row
        QSizeF pitch;   ///< pixels between neighbours, and between rows
        QSizeF card;    ///< the size of a node with its picture
        bool hidesF = false;
        bool withLetters = false;  ///< the costs are called g, h and f
        bool wideCards = false;    ///< the costs stand beside the picture, in large type
        bool wholeCards = false;   ///< a card that the edge would cut is drawn as a dot
        int closeUp = Trace::none; ///< if set, only this node and its children are drawn
    };

    TreePainter(const Scene& scene, const QRect& area);

    /// The size of a node's card when neighbouring nodes are 1 unit apart.
    static QSizeF cardFor(const Puzzle& puzzle, double pictureAspect);
    static constexpr QSizeF wideCard{0.93, 0.64};
    /// The distance from one row to the next, in the same units.
    static double rowPitch(const Trace& trace, QSizeF card);
    /// The room that a node's children take when they stand side by side, in the same units.
    static double widthOfChildren(const Trace& trace, const TreeLayout& layout, int node);
    /// Whether small cards show the move that led to them. They do for a puzzle that is built up
    /// on its board, where small pictures would all look alike.
    static bool labelsMoves(const Puzzle& puzzle);
    /// What tells the move to a node from other moves: "3" for place(3).
    static std::string moveLabel(const Trace& trace, int node);
    /// How many times wider than usual this search's cards must be, for their numbers to be read.
    static double crowdingOf(const Trace& trace);

    void paint(QPainter& painter) const;
    /// Draws an empty card for each node that the first step will add.
    void paintFirstStep(QPainter& painter) const;
    /// Draws a ring around a node, if the node is in the tree.
    void highlight(QPainter& painter, int node, const QPen& pen) const;
    [[nodiscard]] int nodeAt(QPointF pixel) const;
    [[nodiscard]] QPointF pixelOf(int node) const;

private:
    static constexpr double pitchForText = 62;
    // As shares of the pitch.
    static constexpr double padding = 0.05;
    static constexpr double headHeight = 0.17;
    static constexpr double footHeight = 0.32;

    [[nodiscard]] QRectF frameOf(int node) const;
    [[nodiscard]] bool isShrunken(int node) const;
    [[nodiscard]] QRectF pictureAreaOf(int node) const;
    [[nodiscard]] bool showsPictures() const;
    [[nodiscard]] bool showsMoves() const;
    [[nodiscard]] bool showsCosts() const;
    /// The upright end of a branch, beside which its cost stands clear of all other branches.
    [[nodiscard]] QPointF stem() const;
    [[nodiscard]] double dotRadius() const;
    void findVisible();
    void findCloseUp();
    void setCutCardsAside();
    void paintWayFromStart(QPainter& painter) const;
    void paintWideFigures(QPainter& painter) const;
    void paintMoves(QPainter& painter) const;
    void paintBranches(QPainter& painter) const;
    void paintSolution(QPainter& painter) const;
    void paintCard(QPainter& painter, int node) const;
    void paintFigures(QPainter& painter) const;
    void paintNames(QPainter& painter) const;
    void paintCosts(QPainter& painter) const;
    void paintSpecks(QPainter& painter) const;

    Scene scene_;
    QRect area_;
    int born_;
    bool labelsMoves_;
    std::vector<int> visible_;
    std::vector<int> cut_;          ///< nodes whose cards the edge would cut
    std::map<int, double> closeXs_; ///< the places of the children in a close-up
    std::vector<int> branches_;     ///< nodes whose branch from their parent may be in sight
};

} // namespace statewalk::gui
