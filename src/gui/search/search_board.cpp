#include "gui/search/search_board.h"

#include "search/trace/narration.h"
#include "search/trace/search_moment.h"

namespace statewalk::gui {
namespace {

constexpr int eventsBetweenFloods = 4096;

} // namespace

SearchBoard::SearchBoard(const PlaySession& session, SearchRun& search, Clock& clock,
                         QWidget* parent)
    : BoardView(clock, Use::Watching, parent), session_(session), search_(search), clock_(clock) {
    connect(&search, &SearchRun::changed, this, &SearchBoard::refresh);
    connect(&search, &SearchRun::traceChanged, this, [this] {
        cursor_ = floodCursor_ = -1;
        findingWidths_.reset();
    });
    connect(&clock, &Clock::tick, this, &SearchBoard::tween);
}

void SearchBoard::setActive(bool active) {
    active_ = active;
    refresh();
}

void SearchBoard::refresh() {
    if (!active_) return;
    const bool solvedUnseen = search_.pastRecording() && search_.outcome().solved();
    const int cursor = search_.position() + (solvedUnseen ? 1 : 0);
    if (puzzle_ != session_.puzzle()) {
        puzzle_ = session_.puzzle();
        setStage(puzzle_->stage(), puzzle_->start());
        moment_ = Moment::still(puzzle_->start());
    } else if (cursor_ == cursor) {
        return;
    }
    setHeuristic(search_.heuristicInUse());
    cursor_ = cursor;
    const Trace* trace = search_.trace().get();
    const int node = trace ? nodeInHand(*trace, search_.position()) : Trace::none;
    const Path* unrecorded = solvedUnseen ? &search_.outcome().path : nullptr;
    const State state = unrecorded            ? unrecorded->end()
                        : node == Trace::none ? puzzle_->start()
                                              : trace->nodes()[node].state;
    const bool onMap = stage().showsEveryState();
    // On a map the search leaps about, and the flood is what there is to watch.
    moment_ = {.from = onMap ? state : moment_.to, .to = state};
    if (onMap) addReachedStates();
    if (trace && stage().showsFindings()) addFindings(*trace);
    if (onMap && unrecorded) addSolution(moment_.ripples, *unrecorded);
    if (clock_.reducedMotion() || (search_.playing() && search_.speed() > 16)) moment_.from = state;
    showMoment(moment_, false);
    clock_.requestTick();
}

void SearchBoard::addReachedStates() {
    const Trace* trace = search_.trace().get();
    if (!trace) {
        moment_.flood = std::make_shared<ReachedStates>();
        return;
    }
    const int cursor = search_.position();
    const int earlier =
        std::max(cursor - cursor % eventsBetweenFloods, trace->roundAt(cursor).begins);
    if (std::exchange(floodCursor_, earlier) != earlier) flood_ = reachedAt(*trace, earlier);
    moment_.flood = flood_;
    moment_.ripples = changesBetween(*trace, earlier, cursor);
}

void SearchBoard::addFindings(const Trace& trace) {
    if (!findingWidths_) findingWidths_ = findingWidthsOf(trace);
    moment_.findingWidths = *findingWidths_;
    moment_.findings = findingsAt(trace, search_.position());
}

void SearchBoard::tween(double seconds) {
    if (moment_.from == moment_.to) return;
    constexpr double secondsForANode = 0.55;
    moment_.fraction += seconds * std::max(1.0, search_.speed()) / secondsForANode;
    if (moment_.fraction >= 1)
        moment_ = Moment::still(moment_.to);
    else
        clock_.requestTick();
    showMoment(moment_, false);
}

} // namespace statewalk::gui
