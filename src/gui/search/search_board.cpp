#include "gui/search/search_board.h"

#include "gui/board/live_editor.h"
#include "gui/widgets/controls.h"
#include "paint/parts.h"
#include "paint/theme.h"
#include "search/trace/narration.h"
#include "search/trace/search_moment.h"
#include "session/quick_search.h"

#include <QCursor>
#include <QLabel>

#include "session/problems.h"
#include <algorithm>

namespace statewalk::gui {
namespace {

constexpr int eventsBetweenFloods = 4096;

} // namespace

SearchBoard::SearchBoard(PlaySession& session, SearchRun& search, Clock& clock, QWidget* parent)
    : BoardView(clock, Use::Watching, parent), session_(session), search_(search), clock_(clock),
      editor_(new LiveEditor(this)), caption_(new QLabel(this)) {
    caption_->setObjectName("floodCaption");
    caption_->setTextFormat(Qt::PlainText);
    caption_->setAlignment(Qt::AlignCenter);
    caption_->setWordWrap(true);
    caption_->setAutoFillBackground(true);
    caption_->setBackgroundRole(QPalette::Base);
    caption_->setAttribute(Qt::WA_TransparentForMouseEvents);
    caption_->hide();
    connect(&search, &SearchRun::changed, this, &SearchBoard::refresh);
    connect(&search, &SearchRun::traceChanged, this, [this] {
        cursor_ = floodCursor_ = -1;
        findingWidths_.reset();
    });
    connect(&session, &PlaySession::mapLockChanged, this, &SearchBoard::refresh);
    connect(&clock, &Clock::tick, this, &SearchBoard::tween);
    connect(&search, &SearchRun::methodChanged, editor_, &LiveEditor::abandon);
    connect(editor_, &LiveEditor::dragged, this, &SearchBoard::followDrag);
    connect(editor_, &LiveEditor::released, this, &SearchBoard::endDrag);
    connect(editor_, &LiveEditor::frameMoved, this, [this](const QString& place) {
        explainKeys(place);
        viewport()->update();
    });
}

SearchBoard::~SearchBoard() {
    delete editor_; // before the board loses the focus, which the editor would report
}

void SearchBoard::setActive(bool active) {
    active_ = active;
    if (!active) editor_->abandon();
    refresh();
}

void SearchBoard::setLive(bool live) {
    live_ = live;
    puzzle_.reset();
    refresh();
}

void SearchBoard::refresh() {
    if (!active_ || editor_->grip()) return;
    if (draft_ == session_.puzzle() && !search_.trace() && !search_.failed()) return;
    if (std::exchange(draft_, {})) puzzle_.reset();
    const bool solvedUnseen = search_.pastRecording() && search_.outcome().solved();
    const int cursor = search_.position() + (solvedUnseen ? 1 : 0);
    const Point sizeBefore = picture().size;
    const bool isNew = std::exchange(puzzle_, session_.puzzle()) != session_.puzzle();
    if (isNew) {
        setWithoutButtons(isWrittenInProlog(*puzzle_));
        setStage(puzzle_->stage(), puzzle_->start());
        moment_ = Moment::still(puzzle_->start());
    }
    const bool editable = live_ && session_.permissions().solve && !session_.mapLocked() &&
                          stage().showsEveryState() && !stage().tools().empty();
    if (isNew || editable != editor_->enabled()) {
        editor_->setEnabled(editable);
        explainKeys();
    }
    if (std::exchange(cursor_, cursor) == cursor && !isNew) return;
    setHeuristic(search_.heuristicInUse());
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
    if (picture().size != sizeBefore) editor_->hideFrame(); // its place has moved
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

void SearchBoard::resizeEvent(QResizeEvent* event) {
    BoardView::resizeEvent(event);
    if (!editor_->grip()) editor_->hideFrame(); // its place may have moved
}

/// It takes no room of its own, since the map must not shift under the pointer.
void SearchBoard::showCaption(const QString& text) {
    caption_->setText(text);
    caption_->setVisible(!text.isEmpty());
    const int wide = std::min(width(), caption_->fontMetrics().horizontalAdvance(text) + 16);
    const int room = caption_->heightForWidth(wide);
    const std::optional<Area>& frame = editor_->frame();
    const QPoint busy = frame ? mapFromScene(statewalk::toQt(frame->corner + frame->size))
                              : mapFromGlobal(QCursor::pos());
    caption_->setGeometry(width() - wide, busy.y() > height() - 3 * room ? 0 : height() - room,
                          wide, room);
}

void SearchBoard::explainKeys(const QString& placeInFrame) {
    const bool hasWalls = std::ranges::any_of(stage().tools(), &Tool::strokes);
    const QString keys = hasWalls ? tr("Enter picks up S or the flag, or changes a wall.")
                                  : tr("Enter picks up the start or the goal.");
    showCaption(editor_->frame() ? (placeInFrame + ' ' + keys).trimmed() : QString());
    setAccessibleName(editor_->frame() ? caption_->text() : tr("Board"));
}

void SearchBoard::followDrag(const Reaction& reaction) {
    if (!reaction.redrawn) {
        moment_.grip = reaction.grip;
        if (reaction.grip && reaction.grip->at) showMoment(moment_, false);
        return;
    }
    draft_ = reaction.redrawn;
    const auto trace = tooLong_ ? std::nullopt : searchWithinAFrame(draft_, search_.config());
    tooLong_ = !trace;
    moment_ = trace ? momentAt(*trace, trace->length()) : Moment::still(draft_->start());
    if (!trace) moment_.flood = std::make_shared<ReachedStates>();
    moment_.grip = reaction.grip;
    showOn(reaction.steadyStage ? reaction.steadyStage : draft_->stage(), moment_);

    if (!trace)
        showCaption(tr("This is a long search. It will run when you let go."));
    else if (const Outcome& outcome = trace->outcome(); !outcome.solved())
        showCaption(toQt(outcome.reason));
    else
        showCaption(tr("It finds a route of %1. States explored: %L2.")
                        .arg(toQt(draft_->sayLength(outcome.path)))
                        .arg(outcome.counters.expanded));
    if (editor_->frame()) setAccessibleName(caption_->text());
}

void SearchBoard::endDrag(const PuzzlePtr& puzzle) {
    if (!editor_->frame()) showCaption({});
    tooLong_ = false;
    cursor_ = -1;
    moment_.grip.reset();
    if (!puzzle) return refresh();
    showMoment(moment_, false);
    // A start that is dragged away and back again is no change.
    if (puzzle->setup() != session_.puzzle()->setup()) session_.openRedrawn(puzzle);
    search_.showEndWhenReady();
}

void SearchBoard::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const std::optional<Area>& frame = editor_->frame();
    if (!frame) return;
    const double pixel = 1 / transform().m11();
    const QRectF box =
        QRectF(statewalk::toQt(frame->corner), statewalk::toQt(frame->corner + frame->size)) +
        (QMarginsF() + 3 * pixel);
    painter->setBrush(Qt::NoBrush);
    for (const auto& [colour, pixels] : {std::pair(theme().card, 7), {theme().text, 3}}) {
        painter->setPen(QPen(colour, pixels * pixel));
        painter->drawRoundedRect(box, 6 * pixel, 6 * pixel);
    }
}

} // namespace statewalk::gui
