#include "gui/statespace/walk_to.h"

#include <algorithm>

namespace statewalk::gui {
namespace {

/// Goes to a state of a tree: back to where its branch parts from the pupil's, and then down.
void climbTo(PlaySession& session, State state) {
    const PuzzlePtr puzzle = session.puzzle();
    const std::vector<State> line = lineTo(*puzzle, state);
    if (std::ranges::find(line, puzzle->start()) == line.end())
        return session.open(puzzle->startingAt(state));
    const std::vector<State> mine = lineTo(*puzzle, session.state());
    auto next = std::ranges::mismatch(line, mine).in1;
    session.takeBackTo(next[-1]);
    std::vector<Move> moves;
    for (; next != line.end(); ++next)
        for (const Step& step : puzzle->stepsFrom(next[-1]))
            if (step.state == *next) moves.push_back(step.move);
    if (!moves.empty()) session.play(moves);
}

} // namespace

void walkTo(PlaySession& session, const SpaceLayout& spaceLayout, State state) {
    if (spaceLayout.isTree) return climbTo(session, state);
    for (const Step& step : session.puzzle()->stepsFrom(session.state()))
        if (step.state == state && session.puzzle()->costsAreEqual())
            return session.play({step.move});
    const auto from = spaceLayout.find(session.state());
    const auto to = spaceLayout.find(state);
    if (const auto moves = from && to ? spaceLayout.graph->movesBetween(*from, *to) : std::nullopt)
        return session.play(*moves);
    if (state != session.state()) session.open(session.puzzle()->startingAt(state));
}

} // namespace statewalk::gui
