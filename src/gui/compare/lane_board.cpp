#include "gui/compare/lane_board.h"

#include "search/trace/narration.h"
#include "search/trace/search_moment.h"
#include "session/problems.h"

#include <QPushButton>

#include <utility>

namespace statewalk::gui {

LaneBoard::LaneBoard(Clock& clock, QWidget* parent) : BoardView(clock, Use::Watching, parent) {
    setHeuristic(""); // a lane has no room for estimates
    for (QPushButton* zoom : findChildren<QPushButton*>())
        zoom->hide(); // nor for these; the wheel and the keys still zoom
}

void LaneBoard::reset(const Puzzle& puzzle) {
    explored_ = floodCursor_ = -1;
    setWithoutButtons(isWrittenInProlog(puzzle));
    setStage(puzzle.stage(), puzzle.start());
    Moment start = Moment::still(puzzle.start());
    if (stage().showsEveryState()) start.flood = std::make_shared<ReachedStates>();
    showMoment(start, false);
}

void LaneBoard::showRun(const RecordedRun& recorded, int explored) {
    if (std::exchange(explored_, explored) == explored) return;
    const Outcome& outcome = recorded.run.outcome;
    if (recorded.trace)
        showMoment(momentOnMap(recorded, explored), false);
    else if (explored == recorded.work() && outcome.solved())
        showMoment(Moment::still(outcome.path.end()), false);
    else if (!recorded.explored.empty())
        showMoment(Moment::still(recorded.explored[std::max(explored - 1, 0)]), false);
}

Moment LaneBoard::momentOnMap(const RecordedRun& recorded, int explored) {
    constexpr int eventsInAFlood = 4096; // a whole flood is slow to make, so it serves for a while
    const Trace& trace = *recorded.trace;
    const int cursor = recorded.cursorAfter(explored);
    const int earlier = std::max(cursor - cursor % eventsInAFlood, trace.roundAt(cursor).begins);
    if (std::exchange(floodCursor_, earlier) != earlier) flood_ = reachedAt(trace, earlier);

    const Outcome& outcome = recorded.run.outcome;
    const bool arrived = explored == recorded.work() && outcome.solved();
    const int node = cursor > 0 ? nodeInHand(trace, cursor) : Trace::none;
    Moment moment = Moment::still(arrived               ? outcome.path.end()
                                  : node == Trace::none ? trace.puzzle()->start()
                                                        : trace.nodes()[node].state);
    moment.flood = flood_;
    moment.ripples = changesBetween(trace, earlier, cursor);
    if (arrived && trace.capped()) addSolution(moment.ripples, outcome.path);
    return moment;
}

} // namespace statewalk::gui
