#include "gui/compare/pile.h"

#include "gui/compare/fitted_text.h"
#include "paint/parts.h"

#include <QPainter>

#include <algorithm>

namespace statewalk::gui {
namespace {

constexpr int lowestBrick = 3;
constexpr int lowestBrickWithPicture = 36;

QPixmap drawBrick(QSize size, double ratio, const QColor& colour) {
    QPixmap brick(size * ratio);
    brick.setDevicePixelRatio(ratio);
    brick.fill(Qt::transparent);
    QPainter painter(&brick);
    painter.setRenderHint(QPainter::Antialiasing);
    const int joint = std::clamp(size.height() / 8, 1, 3);
    fillRounded(painter, QRectF(0, joint, size.width() - joint, size.height() - joint),
                std::min(6, size.height() / 5), colour);
    return brick;
}

} // namespace

Pile::Pile(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("The pile of explored states"));
}

void Pile::setPuzzle(const Puzzle& puzzle) {
    miniature_ = std::make_unique<Miniature>(puzzle.stage());
    aspect_ = std::clamp(miniature_->aspect(puzzle.start()), 1.0, 2.0);
    states_ = {};
    update();
}

void Pile::setStates(std::span<const State> states, int scale) {
    if (states.size() != states_.size() || scale != scale_) update();
    states_ = states;
    scale_ = scale;
}

QSize Pile::brickFor(QSize room) const {
    for (int height = room.height() / 2; height >= lowestBrick; --height) {
        const QSize brick(qRound(height * aspect_), height);
        if ((room.width() / brick.width()) * (room.height() / height) >= scale_) return brick;
    }
    return {};
}

void Pile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect room = rect().adjusted(0, 0, 0, -4);
    painter.fillRect(room, blend(theme().card, pieceColour(tint_), 0.07));
    painter.fillRect(0, height() - 2, width(), 2, theme().quietText);
    if (states_.empty()) {
        QFont letters = font();
        letters.setPixelSize(std::max(fontInfo().pixelSize(), width() / 24));
        painter.setFont(letters);
        painter.setPen(theme().quietText);
        drawFitted(painter, room.adjusted(20, 0, -20, 0), Qt::AlignCenter,
                   tr("Everything that it explores will pile up here."));
    } else if (const QSize brick = brickFor(room.size()); !brick.isEmpty()) {
        paintBricks(painter, room, brick);
    } else {
        // Less than one row of pixels is shown as part of a row.
        const double rows = share() * room.height();
        const int high = std::max(2, qRound(rows));
        const int wide = std::max(2, qRound(std::min(1.0, rows / 2) * room.width()));
        painter.fillRect(0, room.height() - high, wide, high, pieceColour(tint_));
    }
}

void Pile::paintBricks(QPainter& painter, const QRect& room, QSize brick) const {
    const int columns = room.width() / brick.width();
    const int count = static_cast<int>(states_.size());
    const int left = (room.width() - columns * brick.width()) / 2;
    const auto placeOf = [&](int index) {
        return QRect({left + index % columns * brick.width(),
                      room.height() - (index / columns + 1) * brick.height()},
                     brick);
    };
    const QPixmap face = drawBrick(brick, devicePixelRatio(), pieceColour(tint_));
    const int inFullRows = count - count % columns;
    if (inFullRows > 0) painter.drawTiledPixmap(placeOf(0) | placeOf(inFullRows - 1), face);
    if (count > inFullRows) painter.drawTiledPixmap(placeOf(inFullRows) | placeOf(count - 1), face);
    if (brick.height() < lowestBrickWithPicture) return;
    for (int index = 0; index < count; ++index) {
        const QRect inside = placeOf(index).adjusted(2, 5, -5, -2);
        painter.fillRect(inside, theme().card);
        miniature_->paint(painter, states_[index], inside);
    }
}

} // namespace statewalk::gui
