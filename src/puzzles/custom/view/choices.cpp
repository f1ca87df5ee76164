#include "puzzles/custom/view/choices.h"

#include <algorithm>
#include <ranges>

namespace statewalk::custom {
namespace {

std::size_t placeInName(const Choice& choice, const Shape& shape) {
    const auto found = std::ranges::find(choice.words, shape.name);
    return found == choice.words.end() ? std::string::npos : found - choice.words.begin();
}

/// The move that names the held shape soonest, and then the one that changes least.
std::optional<Move> simplestOf(const Choices& choices, const Shape& held, const Drawing& drawing) {
    std::multimap<std::pair<std::size_t, std::ptrdiff_t>, Move> ranked;
    for (const Choice& choice : choices) {
        const auto changed = [&](const Shape& shape) { return choice.changes(shape); };
        ranked.insert({{placeInName(choice, held), std::ranges::count_if(drawing, changed)},
                       choice.step.move});
    }
    if (ranked.empty() || ranked.count(ranked.begin()->first) > 1) return {};
    return ranked.begin()->second;
}

/// The moves that bring the shape nearest to the point, if that is within `reach` of its edge.
Choices carrying(const Shape& held, Point point, double reach, const Choices& choices) {
    Choices nearest;
    double least = (held.centre - point).length();
    for (const Choice& choice : choices) {
        const Shape* there = choice.destinationOf(held);
        if (!there || !holds(grown(there->area(), reach), point)) continue;
        const double distance = (there->centre - point).length();
        if (distance < least) nearest.clear();
        least = std::min(least, distance);
        if (distance == least) nearest.push_back(choice);
    }
    return nearest;
}

} // namespace

bool Choice::changes(const Shape& shape) const {
    if (shape.form == Form::Tray || after->empty()) return false;
    const Shape* later = shapeWithId(*after, shape.id);
    return !later || *later != shape;
}

bool Choice::involves(const Shape& shape) const {
    return changes(shape) || placeInName(*this, shape) != std::string::npos;
}

const Shape* Choice::destinationOf(const Shape& shape) const {
    const Shape* later = shapeWithId(*after, shape.id);
    return later && later->centre != shape.centre && later->size == shape.size ? later : nullptr;
}

bool Choice::takesOthersAlong(const Shape& shape, const Drawing& drawing) const {
    return placeInName(*this, shape) == std::string::npos &&
           std::ranges::any_of(drawing, [&](const Shape& other) {
               return other.id != shape.id && !other.leader.empty() && destinationOf(other);
           });
}

Choice choiceOf(const Step& step, const std::string& name, const Illustrator& illustrator) {
    Choice choice{step, illustrator.drawingOf(step.state)};
    for (std::size_t begin = 0; begin < name.size();) {
        const std::size_t end = std::min(name.find_first_of("()[],/-:>' ", begin), name.size());
        if (end > begin) choice.words.push_back(name.substr(begin, end - begin));
        begin = end + 1;
    }
    return choice;
}

Choices involving(Choices choices, const Shape& shape) {
    std::erase_if(choices, [&](const Choice& choice) { return !choice.involves(shape); });
    return choices;
}

const Shape* shapeAt(Point point, double slack, const Drawing& drawing, const Choices& choices) {
    for (const double margin : {0.0, slack})
        for (const Shape& shape : drawing | std::views::reverse) {
            if (!holds(grown(shape.area(), margin), point)) continue;
            if (std::ranges::any_of(choices, [&](const auto& one) { return one.involves(shape); }))
                return &shape;
            if (shape.hops) return nullptr; // a buried ring hides its peg
        }
    return nullptr;
}

std::optional<Move> moveMeant(const Shape& held, Point point, double slack, const Drawing& drawing,
                              const Choices& choices) {
    if (const Choices there = carrying(held, point, 0, choices); !there.empty())
        return simplestOf(there, held, drawing);
    if (const Shape* other = shapeAt(point, slack, drawing, choices)) {
        if (other->id == held.id) return {};
        Choices both = involving(choices, *other);
        // From one peg to another never means the move in the other direction.
        std::erase_if(both, [&](const Choice& choice) {
            const std::size_t place = placeInName(choice, *other);
            return !choice.changes(held) && place > 0 && place < placeInName(choice, held);
        });
        return simplestOf(both, held, drawing);
    }
    return simplestOf(carrying(held, point, held.area().size.y * 1.5, choices), held, drawing);
}

} // namespace statewalk::custom
