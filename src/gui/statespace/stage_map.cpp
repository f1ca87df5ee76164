#include "gui/statespace/stage_map.h"

#include "gui/statespace/route_marks.h"
#include "paint/sprite_painter.h"

#include <limits>
#include <set>

namespace statewalk::gui {
namespace {
constexpr double unitsInAMove = 110;
constexpr Point usualPane{1100, 540}; // the map is zoomed, so it keeps one shape in every window

/// A state's miniature is the sprite that stands for it on the map.
std::vector<int> spritesOfNodes(const StateGraph& graph, const Stage& stage) {
    std::vector<int> ids(graph.size());
    for (int node = 0; node < graph.size(); ++node)
        ids[node] = stage.miniature(graph.state(node)).sprites.front().id;
    return ids;
}

} // namespace

bool StageMap::suits(const SpaceLayout& spaceLayout) {
    return spaceLayout.drawn() && !spaceLayout.isGrid &&
           spaceLayout.puzzle->stage()->showsFindings();
}

StageMap::StageMap(SpaceLayoutPtr spaceLayout)
    : spaceLayout_(std::move(spaceLayout)), stage_(spaceLayout_->puzzle->stage()),
      spriteOf_(spritesOfNodes(*spaceLayout_->graph, *stage_)), costTags_(*spaceLayout_, spriteOf_),
      places_(spriteOf_.size()) {
    show(Moment::still(spaceLayout_->puzzle->start()));
}

void StageMap::show(const Moment& moment) {
    Moment shown = moment.flood ? moment : costTags_.addedTo(moment);
    if (!moment.flood) shown.pane = usualPane;
    picture_ = stage_->picture(shown);
    for (int node = 0; node < std::ssize(spriteOf_); ++node)
        if (const auto sprite = std::ranges::find(picture_.sprites, spriteOf_[node], &Sprite::id);
            sprite != picture_.sprites.end())
            places_[node] = toQt(sprite->centre) / unitsInAMove;
}

QRectF StageMap::bounds() const {
    return {{}, toQt(picture_.size) / unitsInAMove};
}

QPolygonF StageMap::lineBetween(int from, int to) const {
    const Point one = fromQt(places_[from] * unitsInAMove);
    const Point other = fromQt(places_[to] * unitsInAMove);
    QPolygonF line;
    double least = std::numeric_limits<double>::infinity();
    for (const Sprite& sprite : picture_.sprites) {
        if (!isRoad(sprite)) continue;
        const Point first = sprite.centre + sprite.bulk->points.front();
        const Point last = sprite.centre + sprite.bulk->points.back();
        constexpr double againstTheLine = 20; // of two one-way lines, the one that leads this way
        const double miss =
            std::min((first - one).length() + (last - other).length(),
                     (last - one).length() + (first - other).length() + againstTheLine);
        if (miss >= least) continue;
        least = miss;
        line = toPolygon(sprite.bulk->points).translated(toQt(sprite.centre));
    }
    return line;
}

void StageMap::paintAlong(QPainter& painter, const std::vector<int>& nodes, const QPen& pen) const {
    std::set<std::pair<int, int>> moves;
    for (std::size_t i = 1; i < nodes.size(); ++i)
        moves.emplace(nodes[i - 1], nodes[i]);
    painter.setPen(pen);
    for (const auto& [from, to] : moves)
        painter.drawPolyline(lineBetween(from, to));
}

void StageMap::paint(QPainter& painter, const Projection& projection, const Overlay& overlay,
                     std::optional<int> chosenMove) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(projection.origin);
    painter.scale(projection.scale / unitsInAMove, projection.scale / unitsInAMove);
    // The routes go over the roads, and under the names and the costs.
    const QRectF all({}, toQt(picture_.size));
    Picture roads{picture_.size};
    Picture rest{picture_.size};
    for (const Sprite& sprite : picture_.sprites)
        (isRoad(sprite) && !overlay.searching ? roads : rest).sprites.push_back(sprite);
    paintPicture(painter, roads, all);
    paintAlong(painter, overlay.route, routePen(26));
    if (!overlay.searching) {
        paintAlong(painter, overlay.best, casingPen(9));
        paintAlong(painter, overlay.best, bestRoutePen(9));
    }
    if (chosenMove) {
        const StateGraph::Arc& arc = spaceLayout_->graph->arcs()[*chosenMove];
        paintAlong(painter, {arc.from, arc.to},
                   {blend(theme().card, theme().accent, 0.5), 18, Qt::SolidLine, Qt::RoundCap});
    }
    if (!overlay.hints && !overlay.searching) CostTags::hideIn(rest);
    paintPicture(painter, rest, all);
    if (overlay.hints && !overlay.searching) costTags_.paint(painter, picture_, overlay.best);
    painter.restore();
}

} // namespace statewalk::gui
