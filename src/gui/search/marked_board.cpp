#include "gui/search/marked_board.h"

#include "gui/search/tree_painter.h"
#include "paint/parts.h"
#include "paint/sprite_painter.h"
#include "paint/theme.h"
#include "search/trace/narration.h"

#include <QMouseEvent>

#include <algorithm>

namespace statewalk::gui {
namespace {

constexpr int badgeRadius = 15;

/// The explored brothers and sisters of the node, and of each node on the way to it.
ReachedStates triesGivenUp(const Trace& trace, int inHand, int cursor) {
    ReachedStates tried;
    const auto& nodes = trace.nodes();
    for (int node = inHand; nodes[node].parent != Trace::none; node = nodes[node].parent) {
        const int parent = nodes[node].parent;
        int other = node;
        while (nodes[other - 1].parent == parent)
            --other;
        for (; other < std::ssize(nodes) && nodes[other].parent == parent; ++other)
            if (other != node && trace.role(other, cursor) == Role::Expanded)
                tried.push_back({nodes[other].state, Role::CutOff});
    }
    return tried;
}

} // namespace

QString candidateLetter(int index) {
    constexpr int letters = 26;
    const QString letter(QChar('A' + index % letters));
    return index < letters ? letter : letter + QString::number(index / letters);
}

MarkedBoard::MarkedBoard(PlaySession& session, SearchRun& search, Clock& clock)
    : SearchBoard(session, search, clock), run_(search) {
    connect(&search, &SearchRun::changed, this, [this] {
        if (isVisible() && !stage().showsEveryState()) viewport()->update();
    });
}

void MarkedBoard::setCandidates(const std::vector<int>& nodes) {
    if (nodes.empty() && candidates_.empty()) return;
    candidates_.clear();
    viewport()->update();
    if (nodes.empty()) return;
    const Trace& trace = *run_.trace();
    const auto map = trace.puzzle()->stage();
    for (const int node : nodes)
        if (const auto place = map->picture(Moment::still(trace.nodes()[node].state)).focus)
            candidates_.push_back({node, statewalk::toQt(*place)});
}

QPoint MarkedBoard::pixelOfCandidate(int index) const {
    return mapFromScene(candidates_.at(index).place);
}

bool MarkedBoard::marksTries(const Trace& trace) {
    return trace.algorithm().choice == Choice::Deepest && TreePainter::labelsMoves(*trace.puzzle());
}

std::vector<Sprite> MarkedBoard::triedMarks() const {
    const Trace* trace = run_.trace().get();
    if (!trace || !marksTries(*trace) || run_.pastRecording() ||
        trace->at(run_.position()).event == Event::Found)
        return {};
    const int node = nodeInHand(*trace, run_.position());
    if (node == Trace::none) return {};
    Moment moment = Moment::still(trace->nodes()[node].state);
    moment.ripples = triesGivenUp(*trace, node, run_.position());
    std::vector<Sprite> marks = trace->puzzle()->stage()->picture(moment).sprites;
    std::erase_if(marks, [](const Sprite& sprite) { return sprite.role != Role::CutOff; });
    return marks;
}

void MarkedBoard::drawForeground(QPainter* painter, const QRectF& exposed) {
    SearchBoard::drawForeground(painter, exposed);
    for (const Sprite& mark : triedMarks()) {
        painter->save();
        painter->translate(statewalk::toQt(mark.centre));
        paintSprite(*painter, mark);
        painter->restore();
    }
    painter->save();
    const QTransform toPixels = painter->worldTransform();
    painter->setWorldTransform({});
    QFont bold = font();
    bold.setBold(true);
    bold.setPixelSize(badgeRadius + 3);
    painter->setFont(bold);
    painter->setBrush(theme().accent);
    painter->setPen(QPen(theme().onAccent, 2));
    for (int index = 0; const Candidate& candidate : candidates_) {
        const QRectF badge =
            QRectF(toPixels.map(candidate.place), QSizeF(0, 0)) + (QMarginsF() + badgeRadius);
        painter->drawEllipse(badge);
        painter->drawText(badge, Qt::AlignCenter, candidateLetter(index++));
    }
    painter->restore();
}

void MarkedBoard::mousePressEvent(QMouseEvent* event) {
    const auto distance = [&](const Candidate& candidate) {
        return QLineF(mapFromScene(candidate.place), event->position()).length();
    };
    const auto nearest = std::ranges::min_element(candidates_, {}, distance);
    if (nearest == candidates_.end() || distance(*nearest) > 1.5 * badgeRadius)
        return SearchBoard::mousePressEvent(event);
    const int node = nearest->node; // the answer clears the candidates
    emit candidateClicked(node);
}

} // namespace statewalk::gui
