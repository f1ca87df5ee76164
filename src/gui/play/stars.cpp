#include "gui/play/stars.h"

#include "model/random.h"
#include "paint/theme.h"
#include "session/win.h"

#include <QPainter>

#include <algorithm>
#include <numbers>

namespace statewalk::gui {
namespace {

constexpr double secondsOfCelebration = 2;
constexpr double secondsOfFading = 0.35;

/// A star that was not earned is hollow, so that colour is not the only sign.
void paintStar(QPainter& painter, QPointF centre, double radius, bool earned) {
    QPolygonF points;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        points << centre + QPointF(std::sin(angle), -std::cos(angle)) * radius *
                               (corner % 2 == 0 ? 1 : 0.5);
    }
    painter.setPen(QPen(earned ? QColor(0x9a6400) : theme().quietText, std::max(1.5, radius / 14),
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(earned ? QColor(0xffc928) : theme().card);
    painter.drawPolygon(points);
}

} // namespace

StarRow::StarRow() {
    setObjectName("stars");
    setToolTip(tr("Three stars for the best possible, two for up to twice that, and one for any "
                  "other solution.\nEach hint costs a star, but you always keep one."));
    setAccessibleDescription(toolTip());
    hide();
}

void StarRow::setStars(int stars) {
    if (std::exchange(stars_, stars) == stars) return;
    setAccessibleName(tr("%1 of %2 stars").arg(stars).arg(Win::mostStars));
    setVisible(stars > 0);
    update();
}

QSize StarRow::sizeHint() const {
    const int side = fontMetrics().height() * 9 / 4;
    return {Win::mostStars * side, side};
}

void StarRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double side = static_cast<double>(width()) / Win::mostStars;
    for (int star = 0; star < Win::mostStars; ++star)
        paintStar(painter, {(star + 0.5) * side, height() / 2.0}, side * 0.46, star < stars_);
}

Celebration::Celebration(Clock& clock, const StarRow& earned, QWidget* board)
    : QWidget(board), clock_(clock), earned_(earned) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&clock, &Clock::tick, this, &Celebration::advance);
    hide();
}

void Celebration::start() {
    if (clock_.reducedMotion()) return;
    age_ = 0;
    setGeometry(parentWidget()->rect());
    raise();
    show();
    clock_.requestTick();
}

void Celebration::advance(double seconds) {
    if (isHidden()) return;
    age_ += seconds;
    if (age_ >= secondsOfCelebration || earned_.stars() == 0 || !isVisible()) return hide();
    update();
    clock_.requestTick();
}

/// Each piece is thrown up from the middle, slows down and falls.
void Celebration::paintConfetti(QPainter& painter) const {
    Random random(1); // the same pieces in every frame
    const auto between = [&](double low, double high) {
        return low + (high - low) * random.below(1000) / 1000;
    };
    const double unit = std::min(width(), height());
    const double flight = 1 - std::exp(-4 * age_);
    for (int piece = 0; piece < 25 * earned_.stars(); ++piece) {
        const QPointF thrown{between(-0.5, 0.5) * width(), between(-0.65, 0.2) * height()};
        const QPointF fallen{0, between(0.08, 0.2) * height() * age_ * age_};
        painter.resetTransform();
        painter.translate(QRectF(rect()).center() + thrown * flight + fallen);
        painter.rotate(between(-400, 400) * (age_ + 1));
        painter.fillRect(QRectF(-0.014 * unit, -0.007 * unit, 0.028 * unit, 0.014 * unit),
                         theme().pieces.at(piece % pureTints).lighter(125));
    }
    painter.resetTransform();
}

void Celebration::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, (secondsOfCelebration - age_) / secondsOfFading));
    paintConfetti(painter);
    const double radius = std::min(width() / 9.0, height() / 7.0);
    for (int star = 0; star < Win::mostStars; ++star) {
        const double grown = std::clamp((age_ - 0.18 * star) / 0.3, 0.0, 1.0);
        const double bounce = grown + 0.5 * std::sin(grown * std::numbers::pi);
        const QPointF offset((star - 1) * 2.15, star == 1 ? -0.3 : 0);
        if (grown > 0)
            paintStar(painter, QRectF(rect()).center() + offset * radius, radius * bounce,
                      star < earned_.stars());
    }
}

} // namespace statewalk::gui
