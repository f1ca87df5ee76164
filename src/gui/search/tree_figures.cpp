// The part of TreePainter that writes: the names and numbers on the cards, and the costs of the
// branches.
#include "gui/search/tree_painter.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/text_batch.h"
#include "paint/role_marks.h"
#include "paint/theme.h"
#include "search/trace/narration.h"
#include <QCoreApplication>

namespace statewalk::gui {
namespace {

/// The costs at the foot of a card, side by side: g, then h and f if the algorithm uses them.
QStringList figuresOf(const Trace& trace, int node) {
    QStringList figures{toQt(trace.write(trace.nodes()[node].g))};
    if (trace.algorithm().usesHeuristic) figures << toQt(trace.write(trace.nodes()[node].h));
    if (trace.algorithm().usesF()) figures << toQt(trace.write(trace.f(node)));
    return figures;
}

/// How many times too wide they are for a card, at the usual size of text. At least 1.
double crowdingOfFigures(const QStringList& figures) {
    constexpr double lettersInARow = 8.5;
    const auto longest =
        std::ranges::max(figures, {}, [](const QString& one) { return one.size(); });
    return std::max(1.0,
                    static_cast<double>((longest.size() + 1) * figures.size()) / lettersInARow);
}

QStringList captionsOfFigures(bool withLetters) {
    if (withLetters) return {"g", "h", "f"};
    return {QCoreApplication::translate("TreePainter", "so far"),
            QCoreApplication::translate("TreePainter", "to go"),
            QCoreApplication::translate("TreePainter", "total")};
}

QFont sized(QFont font, double pixels, bool bold = false) {
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    return font;
}

} // namespace

double TreePainter::crowdingOf(const Trace& trace) {
    constexpr int sample = 50;
    double crowding = 1;
    for (int node = 0; node < std::min<int>(sample, std::ssize(trace.nodes())); ++node)
        crowding = std::max(crowding, crowdingOfFigures(figuresOf(trace, node)));
    return crowding;
}

/// Long numbers get smaller text, because rounding them further would show false ties.
void TreePainter::paintFigures(QPainter& painter) const {
    if (scene_.wideCards) return paintWideFigures(painter);
    constexpr double pitchForWords = 80;
    const Trace& trace = scene_.trace;
    const double unit = scene_.pitch.width();
    std::vector<QStringList> all;
    all.reserve(visible_.size());
    double crowding = 1;
    for (const int node : visible_)
        crowding = std::max(crowding, crowdingOfFigures(all.emplace_back(figuresOf(trace, node))));
    TextBatch numbers(sized(painter.font(), unit * 0.15 / crowding, true));
    TextBatch heads(sized(painter.font(), unit * 0.12));
    TextBatch words(sized(painter.font(), unit * (scene_.withLetters ? 0.11 : 0.095)));
    const QStringList captions = captionsOfFigures(scene_.withLetters);
    const QString title = QCoreApplication::translate("TreePainter", "Node %1");
    const bool isSum = trace.algorithm().usesF() && trace.weight() == 1;
    for (auto next = all.begin(); const int node : visible_) {
        QStringList& figures = *next++;
        const QRectF frame = frameOf(node);
        const int number = nodeNumber(trace, node);
        if (isShrunken(node)) {
            if (scene_.withLetters)
                words.add({frame.left(), frame.bottom() + 0.2 * unit, frame.width(), 0.16 * unit},
                          Qt::AlignCenter, QStringLiteral("#%1").arg(number));
            continue;
        }
        if (!trace.puzzle()->statesHaveNames())
            heads.add({frame.left() + padding * unit, frame.top(), 0.72 * unit, headHeight * unit},
                      Qt::AlignVCenter,
                      (number < 10'000 ? title : QStringLiteral("#%1")).arg(number));
        if (scene_.hidesF && trace.algorithm().usesF()) figures.back() = QStringLiteral("?");
        QRectF cell(frame.left(), frame.bottom() - footHeight * unit,
                    frame.width() / static_cast<double>(figures.size()), 0.18 * unit);
        for (int term = 0; term < figures.size(); ++term, cell.translate(cell.width(), 0)) {
            numbers.add(cell, Qt::AlignCenter, figures[term]);
            if (isSum && term > 0)
                heads.add(cell.translated(-cell.width() / 2, 0), Qt::AlignCenter,
                          term == 1 ? "+" : "=");
            if (scene_.withLetters || unit >= pitchForWords)
                words.add(cell.translated(0, 0.13 * unit), Qt::AlignCenter, captions[term]);
        }
    }
    numbers.paint(painter, theme().text);
    heads.paint(painter, theme().text);
    words.paint(painter, theme().quietText);
}

/// The costs stand one under another, like a sum, with a line above the total.
void TreePainter::paintWideFigures(QPainter& painter) const {
    const Trace& trace = scene_.trace;
    const double unit = scene_.pitch.width();
    double digits = 2;
    for (const int node : visible_)
        for (const QString& figure : figuresOf(trace, node))
            digits = std::max(digits, static_cast<double>(figure.size()));
    TextBatch numbers(sized(painter.font(), unit * 0.24 / digits, true));
    TextBatch words(sized(painter.font(), unit * 0.094));
    const QStringList captions = captionsOfFigures(scene_.withLetters);
    const QString title = QCoreApplication::translate("TreePainter", "Node %1");
    painter.setPen(QPen(theme().quietText, 1.5));
    for (const int node : visible_) {
        if (isShrunken(node)) continue;
        const auto box = [&](double left, double top, double width) {
            return QRectF(frameOf(node).topLeft() + QPointF(left, top) * unit,
                          QSizeF(width, 0.15) * unit);
        };
        words.add(box(0.04, 0.01, 0.74), Qt::AlignVCenter, title.arg(nodeNumber(trace, node)));
        const QStringList figures = figuresOf(trace, node);
        for (int term = 0; term < figures.size(); ++term) {
            const double top = 0.38 + (term - static_cast<double>(figures.size()) / 2) * 0.15;
            numbers.add(box(0.46, top, 0.18), Qt::AlignCenter, figures[term]);
            words.add(box(0.645, top, 0.285), Qt::AlignVCenter, captions[term]);
            if (term == 2 && trace.weight() == 1)
                painter.drawLine(box(0.5, top, 0.39).topLeft(), box(0.5, top, 0.39).topRight());
        }
    }
    numbers.paint(painter, theme().text);
    words.paint(painter, theme().text);
}

bool TreePainter::labelsMoves(const Puzzle& puzzle) {
    const auto stage = puzzle.stage();
    return stage->showpiece() && !stage->showsEveryState();
}

std::string TreePainter::moveLabel(const Trace& trace, int node) {
    std::string move = trace.puzzle()->writeMove(trace.nodes()[node].move);
    const auto bracket = move.find('(');
    if (bracket == std::string::npos || !move.ends_with(')')) return move;
    return move.substr(bracket + 1, move.size() - bracket - 2);
}

bool TreePainter::showsMoves() const {
    constexpr double pitchForFineBoards = 100;
    return labelsMoves_ && showsPictures() && scene_.pitch.width() < pitchForFineBoards;
}

void TreePainter::paintMoves(QPainter& painter) const {
    std::vector<std::pair<int, QString>> labels;
    double letters = 1;
    for (const int node : visible_) {
        if (scene_.trace.nodes()[node].parent == Trace::none) continue;
        labels.emplace_back(node, toQt(moveLabel(scene_.trace, node)));
        letters = std::max(letters, static_cast<double>(labels.back().second.size()));
    }
    const double unit = scene_.pitch.width();
    TextBatch moves(
        sized(painter.font(), std::min({unit * 0.8, unit * 1.1 / letters, 36.0}), true));
    for (const auto& [node, label] : labels)
        moves.add(unit < pitchForText ? frameOf(node) : pictureAreaOf(node), Qt::AlignCenter,
                  label);
    moves.paint(painter, theme().text);
}

/// All names are in one size of type, which the longest decides.
void TreePainter::paintNames(QPainter& painter) const {
    const double unit = scene_.pitch.width();
    const QFontMetricsF metrics(sized(painter.font(), 100, true));
    QStringList names;
    double widest = 1;
    for (const int node : visible_) {
        names << toQt(nodeName(scene_.trace, node));
        widest = std::max(widest, metrics.horizontalAdvance(names.back()) / 100);
    }
    const QFont font = sized(painter.font(), unit * std::clamp(0.76 / widest, 0.09, 0.24), true);
    TextBatch strong(font);
    TextBatch faint(font);
    for (auto name = names.cbegin(); const int node : visible_)
        (roleOpacity(scene_.trace.role(node, scene_.cursor)) < 1 ? faint : strong)
            .add(pictureAreaOf(node), Qt::AlignCenter, *name++);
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
        // A close-up has a tag in place of the branch from its parent.
        if (entry.parent == Trace::none || node == scene_.closeUp) continue;
        const QString cost = toQt(trace.write(entry.g - trace.nodes()[entry.parent].g));
        const QRectF besideStem(pixelOf(node).x() + 5, frameOf(node).top() - stem().y(),
                                scene_.pitch.width() - 8, stem().y());
        costs.add(besideStem, Qt::AlignTop, cost);
    }
    costs.paint(painter, theme().text);
}

} // namespace statewalk::gui
