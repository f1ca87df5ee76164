#pragma once

#include "gui/board/miniature.h"
#include "gui/statespace/overlay.h"

#include <QPainter>

namespace statewalk::gui {

/// Converts places in a drawing to pixels on the screen.
struct Projection {
    QRectF screen;
    QPointF origin;     ///< the pixel of place (0,0)
    double scale = 1;   ///< the length of a short move, in pixels
    double stretch = 1; ///< how many times wider the drawing is made, to fill its room

    [[nodiscard]] QPointF operator()(QPointF place) const {
        return origin + QPointF(place.x() * stretch, place.y()) * scale;
    }
};

/// Paints one frame of the state graph. It skips whatever is out of sight or too small to see.
class GraphPainter {
public:
    GraphPainter(QPainter& painter, const SpaceLayout& spaceLayout, const Projection& projection,
                 const Miniature& miniature);

    /// Whether the zoom is close enough to draw states as small boards rather than as dots.
    static bool showsBoards(const SpaceLayout& spaceLayout, const Projection& projection);

    [[nodiscard]] bool showsNames() const { return nameFont_.has_value(); }

    /// Paints the moves, the routes and the states.
    void paintSpace(const Overlay& overlay);
    void paintChosenMove(int arc);
    void paintHalo(QPointF place, const QColor& colour);
    /// Names a state with a flag that covers no other. Where there is no room, it rings the state.
    void paintFlagAt(QPointF place, const QString& text, const QColor& colour);

private:
    static constexpr double scaleForNumbers =
        17; ///< from here on, a maze's squares have room for one

    static constexpr double smallestKeptClear = 9; ///< a flag may cover smaller states

    [[nodiscard]] QPointF pixelOf(int node) const { return projection_(spaceLayout_.places[node]); }
    [[nodiscard]] bool inSight(const QLineF& line) const;
    [[nodiscard]] QRectF frameAt(QPointF pixel) const;
    /// The part of a line that the state at its beginning leaves uncovered.
    [[nodiscard]] QLineF outsideState(const QLineF& line, double mostCovered = 1) const;
    /// The part of a move's line that its two states leave uncovered.
    [[nodiscard]] QLineF between(int from, int to) const;
    /// With `faint` the lines are pale, so that a search's marks stand out.
    void paintLinks(bool faint);
    /// Paints the moves that skip rows. Those from the state in focus stand out.
    void paintCurves(const Overlay& overlay);
    /// Sizes the boxes and the type so that the states' names can be read, if there is room.
    void makeRoomForNames();
    void paintNamedState(State state, const QRectF& inside);
    void paintCosts();
    void paintRoutes(const Overlay& overlay);
    void paintStates(const Overlay& overlay);
    void paintDistances(const Overlay& overlay);
    void paintWay(const std::vector<int>& nodes, QPen pen);
    void paintBoard(int node, Role role, bool onBestRoute);
    [[nodiscard]] std::vector<bool> nodesOnBestRoute(const Overlay& overlay) const;
    [[nodiscard]] std::optional<QRectF> roomForFlag(QPointF pixel, QSizeF size) const;
    void paintDots(const QList<QPointF>& pixels, Role role);

    QPainter& painter_;
    const SpaceLayout& spaceLayout_;
    Projection projection_;
    const Miniature& miniature_;
    bool boards_;
    QSizeF stateSize_;
    std::optional<QFont> nameFont_; ///< set if the boxes hold names
    double pictureWidth_ = 0;       ///< of the picture beside a name
    QRectF sight_;
    std::vector<QRectF> taken_; ///< the states and the flags that have been painted
};

} // namespace statewalk::gui
