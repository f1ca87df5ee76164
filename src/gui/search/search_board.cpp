#include "gui/search/search_board.h"

#include "puzzles/catalog.h"
#include "search/narration.h"

namespace statewalk::gui {
namespace {

std::shared_ptr<const Flood> floodAt(const Trace& trace, int cursor) {
    auto flood = std::make_shared<Flood>();
    const int first = trace.roundAt(cursor).first;
    const int end = trace.nodesBornBy(cursor);
    flood->reserve(std::max(0, end - first));
    for (int node = first; node < end; ++node)
        if (const Role role = trace.role(node, cursor); role != Role::Duplicate)
            flood->push_back({trace.nodes()[node].state, role});
    return flood;
}

} // namespace

SearchBoard::SearchBoard(const Game& game, SearchRun& search, Clock& clock, QWidget* parent)
    : BoardView(clock, Use::Watching, parent), game_(game), search_(search), clock_(clock) {
    connect(&search, &SearchRun::changed, this, &SearchBoard::refresh);
    connect(&search, &SearchRun::traceChanged, this, [this] { cursor_ = -1; });
    connect(&clock, &Clock::tick, this, &SearchBoard::tween);
}

void SearchBoard::showEvent(QShowEvent* event) {
    BoardView::showEvent(event);
    refresh();
}

void SearchBoard::refresh() {
    if (!isVisible()) return;
    if (puzzle_ != game_.puzzle()) {
        puzzle_ = game_.puzzle();
        setStage(puzzle_->stage(), puzzle_->start());
        moment_ = Moment::still(puzzle_->start());
    } else if (cursor_ == search_.position()) {
        return;
    }
    cursor_ = search_.position();
    const Trace* trace = search_.trace().get();
    const int node = trace ? nodeInHand(*trace, cursor_) : Trace::none;
    const State state = node == Trace::none ? puzzle_->start() : trace->nodes()[node].state;
    const bool onMap = findKind(puzzle_->kindName()).map.has_value();
    // On a map the search leaps about, and the flood is what there is to watch.
    moment_ = {.from = onMap ? state : moment_.to, .to = state};
    if (onMap) moment_.flood = trace ? floodAt(*trace, cursor_) : std::make_shared<Flood>();
    if (search_.playing() && search_.speed() > 16) moment_.from = state;
    showMoment(moment_, false);
    clock_.requestTick();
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
