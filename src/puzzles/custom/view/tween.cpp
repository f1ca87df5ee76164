#include "puzzles/custom/view/tween.h"

#include <algorithm>

namespace statewalk::custom {
namespace {

/// How far along a part of the move is, which lasts from `begin` to `end`.
double progress(double fraction, double begin, double end) {
    return ease(std::clamp((fraction - begin) / (end - begin), 0.0, 1.0));
}

/// Up, over everything that stands between the two places, and down.
Point hopping(const Shape& before, const Shape& after, const Drawing& others, double fraction,
              double ceiling) {
    const Area span = united(before.area(), after.area());
    double top = std::min(farCorner(before.area()).y, farCorner(after.area()).y);
    for (const Shape& other : others)
        if (const Area area = other.area(); other.id != before.id &&
                                            area.corner.x < farCorner(span).x &&
                                            farCorner(area).x > span.corner.x)
            top = std::min(top, area.corner.y);
    const double height = std::max(top - before.size.y * 0.7, ceiling + before.size.y / 2);
    return {std::lerp(before.centre.x, after.centre.x, progress(fraction, 0.22, 0.78)),
            fraction < 0.5 ? std::lerp(before.centre.y, height, progress(fraction, 0, 0.36))
                           : std::lerp(height, after.centre.y, progress(fraction, 0.64, 1))};
}

/// Those who travel with the leader line up at it, cross together, and then go to their places.
void travelTogether(const Shape& leader, const Drawing& from, const Drawing& to, double fraction,
                    Drawing& shown) {
    const Shape* arrived = shapeWithId(to, leader.id);
    if (!arrived || leader.name.empty() || arrived->centre == leader.centre) return;
    std::vector<std::size_t> party;
    double width = 0;
    double ground = -HUGE_VAL;
    for (std::size_t index = 0; index < from.size(); ++index) {
        const Shape* after = shapeWithId(to, from[index].id);
        if (from[index].leader != leader.name || !after || after->centre == from[index].centre)
            continue;
        party.push_back(index);
        width += from[index].size.x;
        ground = std::max(ground, farCorner(from[index].area()).y);
    }
    if (party.empty()) return;
    const Point crossed = (arrived->centre - leader.centre) * progress(fraction, 0.27, 0.73);
    shown[&leader - from.data()].centre = leader.centre + crossed;
    std::ranges::sort(party, {}, [&](std::size_t index) { return from[index].centre.x; });
    for (double left = leader.centre.x - width / 2; const std::size_t index : party) {
        const Shape& rider = from[index];
        const Point seat = Point{left + rider.size.x / 2, ground - rider.size.y / 2} + crossed;
        left += rider.size.x;
        shown[index].centre = mix(mix(rider.centre, seat, progress(fraction, 0, 0.27)),
                                  shapeWithId(to, rider.id)->centre, progress(fraction, 0.73, 1));
    }
}

/// A shape that only gets another label or colour turns over like a card. One that would look
/// wrong when flat, such as a cup, grows pale for a moment instead.
void changeInPlace(Shape& shape, double fraction) {
    const double fromHalfway = std::abs(1 - 2 * ease(fraction));
    if (shape.form == Form::Box || shape.form == Form::Oval || shape.form == Form::Text)
        shape.size.y *= std::lerp(0.1, 1.0, fromHalfway);
    else
        shape.opacity = std::lerp(0.6, 1.0, fromHalfway);
}

} // namespace

Drawing tween(const Drawing& from, const Drawing& to, double fraction, double ceiling) {
    if (fraction <= 0 || fraction >= 1) return fraction <= 0 ? from : to;
    Drawing shown;
    for (const Shape& before : from) {
        const Shape* after = shapeWithId(to, before.id);
        Shape& shape = shown.emplace_back(after && fraction >= 0.5 ? *after : before);
        if (!after) {
            shape.opacity = 1 - fraction;
            continue;
        }
        shape.size = mix(before.size, after->size, ease(fraction));
        shape.centre = before.hops && before.centre.x != after->centre.x
                           ? hopping(before, *after, from, fraction, ceiling)
                           : mix(before.centre, after->centre, ease(fraction));
        if (before != *after && before.area() == after->area()) changeInPlace(shape, fraction);
    }
    for (const Shape& leader : from)
        travelTogether(leader, from, to, fraction, shown);
    for (const Shape& after : to)
        if (!shapeWithId(from, after.id)) shown.emplace_back(after).opacity = fraction;
    // Tiles slide over the gaps of a term, and not under them.
    std::stable_partition(shown.begin(), shown.end(), [](const Shape& shape) {
        return shape.form == Form::Tray || shape.colour == Colour::Hollow;
    });
    return shown;
}

} // namespace statewalk::custom
