#include "gui/statespace/cost_tags.h"

#include "gui/statespace/route_marks.h"
#include "paint/parts.h"
#include "paint/stock_shapes.h"
#include "paint/theme.h"
#include "paint/typeface.h"
#include "text/numbers.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace statewalk::gui {
namespace {

constexpr int tagLetters = 29;
constexpr double tagHeight = 37;

QRectF areaOfSprite(const Sprite& sprite) {
    return boxOf(sprite).translated(toQt(sprite.centre));
}

/// What a tag should not cover. A road is a chain of small squares.
std::vector<QRectF> obstaclesIn(const Picture& picture) {
    constexpr double side = 14;
    std::vector<QRectF> obstacles;
    for (const Sprite& sprite : picture.sprites) {
        if (!isRoad(sprite)) {
            obstacles.push_back(areaOfSprite(sprite));
            continue;
        }
        const std::vector<Point>& points = sprite.bulk->points;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const int squares = 1 + static_cast<int>((points[i] - points[i - 1]).length() / side);
            for (int square = 0; square < squares; ++square) {
                const Point at =
                    sprite.centre + mix(points[i - 1], points[i], 1.0 * square / squares);
                obstacles.emplace_back(at.x - side / 2, at.y - side / 2, side, side);
            }
        }
    }
    return obstacles;
}

/// Of the spots that touch a place, the one where a tag covers least.
QRectF spotBeside(const QRectF& place, QSizeF size, const std::vector<QRectF>& obstacles,
                  const QRectF& sheet) {
    const QRectF reach = place.adjusted(-size.width(), -size.height(), size.width(), size.height());
    std::vector<QRectF> nearby;
    for (const QRectF& obstacle : obstacles)
        if (obstacle != place && obstacle.intersects(reach)) nearby.push_back(obstacle);
    const auto surface = [](const QRectF& box) { return box.width() * box.height(); };
    const QSizeF touching = (place.size() + size) / 2 - QSizeF(4, 4);
    QRectF best;
    double least = std::numeric_limits<double>::infinity();
    for (const QPointF way : {QPointF(0, -1),
                              {0, 1},
                              {1, 0},
                              {-1, 0},
                              {0.4, -1},
                              {-0.4, -1},
                              {0.4, 1},
                              {-0.4, 1},
                              {0.75, -1},
                              {-0.75, -1},
                              {0.75, 1},
                              {-0.75, 1}}) {
        QRectF spot({}, size);
        spot.moveCenter(place.center() +
                        QPointF(way.x() * touching.width(), way.y() * touching.height()));
        double covered = std::round(surface(spot) - surface(spot & sheet));
        for (const QRectF& obstacle : nearby)
            covered += surface(spot & obstacle);
        if (covered >= least) continue;
        least = covered;
        best = spot;
    }
    return best;
}

} // namespace

CostTags::CostTags(const SpaceLayout& spaceLayout, const Stage& stage,
                   const std::vector<int>& spriteOf)
    : tags_(spriteOf.size()), font_(typeface()) {
    font_.setPixelSize(tagLetters);
    font_.setBold(true);
    const Picture picture = stage.picture(Moment::still(spaceLayout.puzzle->start()));
    std::vector<QRectF> obstacles = obstaclesIn(picture);
    // The tags stay still, so they keep clear of every spot where the walker may come to stand.
    constexpr int mostWalkerSpots = 60;
    for (int node = 0; node < std::min(spaceLayout.graph->size(), mostWalkerSpots); ++node) {
        const Picture there = stage.picture(Moment::still(spaceLayout.graph->state(node)));
        for (const Sprite& sprite : there.sprites)
            if (sprite.shape == walkerShape) obstacles.push_back(areaOfSprite(sprite));
    }
    const QRectF sheet = QRectF({}, toQt(picture.size)).adjusted(-20, -20, 20, 20);
    for (int node = 0; node < std::ssize(tags_); ++node) {
        const auto sprite = std::ranges::find(picture.sprites, spriteOf[node], &Sprite::id);
        if (sprite == picture.sprites.end()) continue;
        Tag& tag = tags_[node];
        const double cost = spaceLayout.costs[node];
        tag.place = areaOfSprite(*sprite);
        if (!std::isfinite(cost)) continue;
        tag.share = cost / std::max(spaceLayout.highestCost, 1e-9);
        tag.text = QString::fromStdString(writeNumber(cost));
        const double width = QFontMetricsF(font_).horizontalAdvance(tag.text) + 18;
        tag.box = spotBeside(tag.place, {std::max(width, tagHeight), tagHeight}, obstacles, sheet);
        obstacles.push_back(tag.box);
    }
}

void CostTags::paint(QPainter& painter, const std::vector<int>& bestRoute) const {
    painter.setFont(font_);
    for (int node = 0; node < std::ssize(tags_); ++node) {
        const Tag& tag = tags_[node];
        if (!tag.share) continue;
        const bool best = std::ranges::find(bestRoute, node) != bestRoute.end();
        QColor wash = best ? theme().good : distanceHue(*tag.share);
        wash.setAlphaF(0.16F); // the name shows through it
        painter.setPen(QPen(best ? theme().good : distanceColour(*tag.share), 4));
        painter.setBrush(wash);
        painter.drawRoundedRect(tag.place, 10, 10);
        fillRounded(painter, tag.box, tagHeight / 2,
                    best ? theme().good : distanceColour(*tag.share));
        painter.setPen(best ? theme().card : theme().text);
        painter.drawText(tag.box, Qt::AlignCenter | Qt::TextDontClip, tag.text);
    }
}

} // namespace statewalk::gui
