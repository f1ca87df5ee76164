// The part of TreePainter that writes numbers: those on the cards, and the costs of the branches.
#include "gui/search/tree_painter.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/text_batch.h"
#include "paint/role_marks.h"
#include "paint/theme.h"
#include "search/trace/narration.h"

namespace statewalk::gui {
namespace {

/// What stands in a card's four corners.
struct Figures {
    Figures(const Trace& trace, int node) : g("g " + toQt(trace.write(trace.nodes()[node].g))) {
        if (!trace.puzzle()->statesHaveNames()) number = QString::number(nodeNumber(trace, node));
        if (!number.isEmpty() && number.size() <= 4) number.prepend('#'); // or it meets f
        if (trace.algorithm().usesF()) f = "f " + toQt(trace.write(trace.f(node)));
        if (trace.algorithm().usesHeuristic) h = "h " + toQt(trace.write(trace.nodes()[node].h));
    }

    /// How many times too wide they are for a card, at the usual size of text. At least 1.
    [[nodiscard]] double crowding() const {
        constexpr double lettersInARow = 11;
        const auto longest = std::max(number.size() + f.size(), g.size() + h.size()) + 1;
        return std::max(1.0, longest / lettersInARow);
    }

    QString number;
    QString g;
    QString f;
    QString h;
};

} // namespace

double TreePainter::crowdingOf(const Trace& trace) {
    constexpr int sample = 50;
    double crowding = 1;
    for (int node = 0; node < std::min<int>(sample, std::ssize(trace.nodes())); ++node)
        crowding = std::max(crowding, Figures(trace, node).crowding());
    return crowding;
}

/// Long numbers get smaller text, because rounding them further would show false ties.
void TreePainter::paintFigures(QPainter& painter) const {
    const Trace& trace = scene_.trace;
    const double unit = scene_.pitch.width();
    std::vector<Figures> all;
    double crowding = 1;
    for (const int node : visible_)
        crowding = std::max(crowding, all.emplace_back(trace, node).crowding());
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(unit * 0.135 / crowding)));
    TextBatch strong(font);
    TextBatch faint(font);
    for (auto figures = all.begin(); const int node : visible_) {
        const QRectF inside = frameOf(node).adjusted(padding * unit, 2, -padding * unit, -2);
        TextBatch& texts = roleOpacity(trace.role(node, scene_.cursor)) < 1 ? faint : strong;
        texts.add(inside, Qt::AlignTop, figures->number);
        texts.add(inside, Qt::AlignBottom, figures->g);
        if (!scene_.hidesF) texts.add(inside, Qt::AlignTop | Qt::AlignRight, figures->f);
        texts.add(inside, Qt::AlignBottom | Qt::AlignRight, figures->h);
        ++figures;
    }
    strong.paint(painter, theme().text);
    faint.paint(painter, theme().quietText);
}

void TreePainter::paintCosts(QPainter& painter) const {
    const Trace& trace = scene_.trace;
    QFont font = painter.font();
    font.setPixelSize(qRound(scene_.pitch.width() * 0.15));
    TextBatch costs(font);
    for (const int node : visible_) {
        const Trace::Entry& entry = trace.nodes()[node];
        if (entry.parent == Trace::none) continue;
        const QString cost = toQt(trace.write(entry.g - trace.nodes()[entry.parent].g));
        const QRectF besideStem(pixelOf(node).x() + 5, frameOf(node).top() - stem().y(),
                                scene_.pitch.width() - 8, stem().y());
        costs.add(besideStem, Qt::AlignTop, cost);
    }
    costs.paint(painter, theme().text);
}

} // namespace statewalk::gui
