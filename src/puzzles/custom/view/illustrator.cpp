#include "puzzles/custom/view/illustrator.h"

#include "prolog/faults.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::custom {
namespace {

/// The states near the start, some from further away, and a few goals.
std::vector<State> samplesOf(const std::vector<State>& states, std::span<const State> goals) {
    constexpr std::size_t nearest = 60;
    constexpr std::size_t further = 20;
    std::vector<State> samples;
    for (std::size_t index = 0; index < states.size();
         index += index < nearest ? 1 : 1 + states.size() / further)
        samples.push_back(states[index]);
    samples.push_back(states.back());
    std::copy_n(goals.begin(), std::min<std::size_t>(goals.size(), 3), std::back_inserter(samples));
    return samples;
}

std::vector<prolog::Term> termsOf(Rules& rules, const std::vector<State>& states) {
    rules.lookAt(states);
    std::vector<prolog::Term> terms;
    for (const State state : states)
        if (const auto look = rules.lookOf(state)) terms.push_back(look->state);
    return terms;
}

Area withMargin(const Area& area, double share) {
    return grown(area, std::max({area.size.x, area.size.y, 0.01}) * share);
}

Area withHeadroom(const Area& area, double headroom) {
    return {area.corner - Point{0, headroom}, area.size + Point{0, headroom}};
}

double medianSize(Drawing shapes) {
    const auto sizeOf = [](const Shape& one) { return std::abs(one.size.x * one.size.y); };
    const auto middle = shapes.begin() + std::ssize(shapes) / 2;
    std::ranges::nth_element(shapes, middle, {}, sizeOf);
    return std::sqrt(sizeOf(*middle));
}

} // namespace

Illustrator::Illustrator(std::shared_ptr<Rules> rules, const Reachable& known,
                         std::span<const State> goals)
    : rules_(std::move(rules)), samples_(samplesOf(known.states, goals)),
      layout_(termsOf(*rules_, samples_)) {
    measure();
    std::vector<Step> steps;
    for (const State state : known.states) {
        if (!rules_->knowsSuccessors(state)) continue;
        rules_->successors(state, steps);
        mostMoves_ = std::max(mostMoves_, steps.size());
    }
    for (const std::string& name : rules_->moveNames(0))
        longestMoveName_ = std::max(longestMoveName_, name.size());
}

void Illustrator::measure() {
    const auto first = drawingOf(samples_.front());
    Drawing all;
    Drawing changing;
    for (const State state : samples_) {
        const auto drawing = drawingOf(state);
        longestState_ = std::max(longestState_, rules_->textOf(state).size());
        for (const Shape& shape : *drawing) {
            all.push_back(shape);
            const Shape* usual = shapeWithId(*first, shape.id);
            if (usual && *usual == shape) continue;
            changing.push_back(shape);
            pieces_.insert(shape.id);
            if (usual) changing.push_back(*usual);
        }
    }
    if (all.empty() && usesDraw())
        throw prolog::FaultyProgram(
            {{say("The rule draw gives no shape for %1. Its first argument must match the state.",
                  rules_->textOf(samples_.front()))}});
    frame_ = withMargin(boundsOf(all), 0.015);
    closeUp_ = changing.empty() || !usesDraw() ? frame_ : withMargin(boundsOf(changing), 0.04);
    if (usesDraw()) pieceSize_ = medianSize(changing.empty() ? all : changing);
    for (const Shape& shape : all)
        if (shape.hops) headroom_ = std::max(headroom_, shape.size.y * (usesDraw() ? 1.1 : 0.5));
    frameForMoves_ = withHeadroom(frame_, headroom_);
}

Area Illustrator::frameOf(const Drawing& drawing, bool forMoves) const {
    if (usesDraw() || drawing.empty())
        return united(forMoves ? frameForMoves_ : frame_,
                      drawing.empty() ? frame_ : boundsOf(drawing));
    return withHeadroom(withMargin(boundsOf(drawing), 0.015), forMoves ? headroom_ : 0);
}

std::shared_ptr<const Drawing> Illustrator::drawingOf(State state) const {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = drawings_.find(state); found != drawings_.end())
            return found->second;
    }
    const auto look = rules_->lookOf(state);
    if (!look) return std::make_shared<Drawing>();
    const auto drawing = std::make_shared<Drawing>(usesDraw() ? readDrawing(look->shapes)
                                                              : layout_.draw(look->state));
    giveIds(*drawing);
    constexpr std::size_t mostKept = 3000;
    const std::scoped_lock lock(mutex_);
    if (drawings_.size() >= mostKept) drawings_.clear();
    return drawings_[state] = drawing;
}

} // namespace statewalk::custom
