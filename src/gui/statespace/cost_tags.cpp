#include "gui/statespace/cost_tags.h"

#include "gui/statespace/route_marks.h"
#include "paint/parts.h"
#include "paint/stock_shapes.h"
#include "paint/theme.h"
#include "text/numbers.h"

#include <algorithm>
#include <cmath>

namespace statewalk::gui {

CostTags::CostTags(const SpaceLayout& spaceLayout, const std::vector<int>& spriteOf) {
    for (int node = 0; node < std::ssize(spriteOf); ++node) {
        const double cost = spaceLayout.costs[node];
        if (!std::isfinite(cost)) continue;
        tags_.push_back({node, spriteOf[node], cost / std::max(spaceLayout.highestCost, 1e-9)});
        findings_.push_back(
            {.state = spaceLayout.graph->state(node), .backward = true, .g = writeNumber(cost)});
        mostLetters_ = std::max(mostLetters_, static_cast<int>(findings_.back().g.size()));
    }
}

Moment CostTags::addedTo(Moment moment) const {
    moment.findings = findings_;
    moment.findingWidths.g = mostLetters_;
    return moment;
}

void CostTags::hideIn(Picture& picture) {
    for (Sprite& sprite : picture.sprites)
        sprite.label.resize(std::min(sprite.label.find('\n'), sprite.label.size()));
}

void CostTags::paint(QPainter& painter, const Picture& picture,
                     const std::vector<int>& bestRoute) const {
    for (const Tag& tag : tags_) {
        const auto place = std::ranges::find(picture.sprites, tag.sprite, &Sprite::id);
        if (place == picture.sprites.end()) continue;
        const bool best = std::ranges::find(bestRoute, tag.node) != bestRoute.end();
        QColor wash = best ? theme().good : distanceHue(tag.share);
        wash.setAlphaF(0.16F); // the name shows through it
        painter.setPen(QPen(best ? theme().good : colourForDistanceToGoal(tag.share), 4));
        painter.setBrush(wash);
        painter.drawRoundedRect(boxOf(*place).translated(toQt(place->centre)), 14, 14);
    }
}

} // namespace statewalk::gui
