#include "puzzles/graph/view/shapes.h"

#include "paint/parts.h"
#include "paint/role_marks.h"
#include "paint/theme.h"

namespace statewalk::graph {
namespace {

constexpr double tallestTag = 32;
constexpr std::size_t mostInABatch = 4'000; // more would be a blot, and slow to paint

// How far a long text may shrink. A number that was cut short could look like another.
constexpr int smallestName = 14;
constexpr int smallestNumber = 1;

/// Shrinks a long text, and then cuts it short.
void paintFitted(QPainter& painter, const QRectF& box, const QString& text, int height, bool bold,
                 const QColor& ink, int smallest = smallestName) {
    QFont font = painter.font();
    font.setBold(bold);
    font.setPixelSize(height);
    const double excess = QFontMetricsF(font).horizontalAdvance(text) / box.width();
    if (excess > 1) font.setPixelSize(std::max(smallest, static_cast<int>(height / excess) - 1));
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 2));
}

/// A cost on its road or, with a tint, a word or a key beside a node.
void paintTag(QPainter& painter, const Sprite& sprite) {
    const bool bold = sprite.tint > 0;
    fillRounded(painter, boxOf(sprite), 9, bold ? theme().text : theme().card);
    paintFitted(painter, boxOf(sprite), QString::fromStdString(sprite.label), bold ? 19 : 21, bold,
                bold ? theme().card : theme().text);
}

void paintBox(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite).adjusted(1, 1, -1, -1);
    const bool reached = sprite.role != Role::Unborn;
    const QColor colour = sprite.raised ? inHandColour()
                          : reached     ? roleColour(sprite.role)
                                        : blend(theme().accent, theme().card, 0.35);
    const double shade = sprite.role == Role::Expanded ? 0.36 : reached ? 0.2 : 0.1;
    paintShadow(painter, box, 14, sprite.raised);
    painter.setPen(QPen(colour, reached || sprite.raised ? 4 : 2,
                        sprite.role == Role::Frontier ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(blend(theme().card, colour, shade));
    painter.drawRoundedRect(box, 14, 14);
    if (sprite.home) {
        painter.setPen(QPen(theme().good, 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box.adjusted(-6, -6, 6, 6), 19, 19);
    }
    if (reached) paintNodeDot(painter, box.topRight() + QPointF(-5, 5), 8.5, sprite.role);
}

/// The indices of the lines or dots in sight, thinned out if they are too many.
std::vector<std::size_t> inSight(const QPainter& painter, const BatchData& bulk,
                                 std::size_t pointsEach) {
    const QRectF sight = painter.worldTransform().inverted().mapRect(QRectF(painter.viewport()));
    std::vector<std::size_t> seen;
    for (std::size_t i = 0; i < bulk.points.size(); i += pointsEach) {
        const auto [left, right] = std::minmax(bulk.points[i].x, bulk.points[i + pointsEach - 1].x);
        const auto [top, bottom] = std::minmax(bulk.points[i].y, bulk.points[i + pointsEach - 1].y);
        if (right >= sight.left() && left <= sight.right() && bottom >= sight.top() &&
            top <= sight.bottom())
            seen.push_back(i);
    }
    if (seen.size() <= mostInABatch) return seen;
    for (std::size_t i = 0; i < mostInABatch; ++i)
        seen[i] = seen[i * seen.size() / mostInABatch];
    seen.resize(mostInABatch);
    return seen;
}

} // namespace

void paintNode(QPainter& painter, const Sprite& sprite) {
    if (sprite.label.empty()) { // in an icon
        if (sprite.size.y > tallestTag)
            fillRounded(painter, {-50, -50, 100, 100}, 50, theme().accent);
        return;
    }
    if (sprite.size.y <= tallestTag) return paintTag(painter, sprite);
    paintBox(painter, sprite);
    const QRectF box = boxOf(sprite).adjusted(6, 0, -6, 0);
    const QStringList lines = QString::fromStdString(sprite.label).split('\n');
    if (lines.size() == 1)
        return paintFitted(painter, box, lines[0], qRound(box.height() * 0.52), true, theme().text);
    paintFitted(painter, box.translated(0, -11), lines[0], 22, true, theme().text);
    paintFitted(painter, box.translated(0, 13), lines[1], 19, false, theme().text, smallestNumber);
}

void paintEdge(QPainter& painter, const Sprite& sprite) {
    const double half = sprite.size.length() / 2;
    const bool onRoute = sprite.role != Role::Unborn;
    const bool oneWay = sprite.tint > 0;
    const QColor colour =
        onRoute ? roleColour(sprite.role) : blend(theme().quietText, theme().card, 0.3);
    const double onePixel = 1 / painter.worldTransform().m11();
    QPen pen(colour, std::max(onRoute ? 8.0 : 3.0, onePixel), Qt::SolidLine, Qt::FlatCap);
    if (sprite.role == Role::Frontier) pen.setDashPattern({1.2, 0.7});
    painter.rotate(qRadiansToDegrees(std::atan2(sprite.size.y, sprite.size.x)));
    painter.setPen(pen);
    painter.drawLine(QPointF(-half, 0), QPointF(oneWay ? half - 16 : half, 0));
    if (!oneWay) return;
    const double wing = onRoute ? 12 : 8;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{half, 0}, {half - 20, -wing}, {half - 20, wing}}));
}

/// Its points are dots where each has a role in `cells`, and otherwise the ends of lines.
void paintEdgeBatch(QPainter& painter, const Sprite& sprite) {
    const BatchData& bulk = *sprite.bulk;
    if (!bulk.cells.empty()) {
        const double radius = std::max(24.0, 2.5 / painter.worldTransform().m11());
        painter.setRenderHint(QPainter::Antialiasing, bulk.cells.size() < mostInABatch / 4);
        for (const std::size_t i : inSight(painter, bulk, 1))
            paintNodeDot(painter, toQt(bulk.points[i]), radius, static_cast<Role>(bulk.cells[i]));
        return;
    }
    const bool isRoute = sprite.role == Role::Solution;
    QPen pen(isRoute ? theme().good : blend(theme().quietText, theme().card, 0.55),
             isRoute ? 3 : 0);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.setRenderHint(QPainter::Antialiasing, bulk.points.size() < mostInABatch);
    for (const std::size_t i : inSight(painter, bulk, 2))
        painter.drawLine(toQt(bulk.points[i]), toQt(bulk.points[i + 1]));
}

} // namespace statewalk::graph
