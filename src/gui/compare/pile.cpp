#include "gui/compare/pile.h"

#include "gui/compare/fitted_text.h"
#include "paint/parts.h"

#include <QPainter>

#include <algorithm>

namespace statewalk::gui {
namespace {

constexpr int lowestPile = 18; // a lower one could not be seen from across a room
constexpr int lowestBrick = 3;
constexpr int lowestBrickWithPicture = 36;
constexpr int mostPictures = 40; // more would make a frame slow

QColor behindBricks(const QColor& colour) {
    return blend(theme().card, colour, 0.07);
}

QPixmap drawRow(QSize brick, int columns, double ratio, const QColor& colour) {
    QPixmap row(QSize(columns * brick.width(), brick.height()) * ratio);
    row.setDevicePixelRatio(ratio);
    // Small bricks are mostly joints, so those get some colour too.
    row.fill(brick.height() < 8 ? blend(theme().card, colour, 0.55) : behindBricks(colour));
    QPainter painter(&row);
    const int joint = std::clamp(brick.height() / 8, 1, 3);
    const int radius = std::min(6, brick.height() / 8);
    painter.setRenderHint(QPainter::Antialiasing, radius > 0);
    for (int column = 0; column < columns; ++column)
        fillRounded(painter, QRect({column * brick.width(), joint}, brick - QSize(joint, joint)),
                    radius, colour);
    return row;
}

} // namespace

Pile::Pile(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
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
    painter.fillRect(rect(), behindBricks(pieceColour(tint_)));
    painter.fillRect(0, height() - 2, width(), 2, theme().quietText);
    if (states_.empty()) {
        QFont letters = font();
        letters.setPixelSize(std::max(fontInfo().pixelSize(), width() / 24));
        painter.setFont(letters);
        painter.setPen(theme().quietText);
        drawFitted(painter, room.adjusted(20, 0, -20, 0), Qt::AlignCenter,
                   tr("The states that it explores will pile up here."));
    } else if (const QSize brick = brickFor(room.size()); !brick.isEmpty()) {
        paintBricks(painter, room, brick);
    } else {
        // A pile that would be too low gets narrower instead.
        const double rows = share() * room.height();
        const int high = std::max(lowestPile, qRound(rows));
        const int wide =
            std::max(lowestPile / 2, qRound(std::min(1.0, rows / lowestPile) * room.width()));
        painter.fillRect((room.width() - wide) / 2, room.height() - high, wide, high,
                         pieceColour(tint_));
    }
}

void Pile::paintBricks(QPainter& painter, const QRect& room, QSize brick) const {
    const int columns = room.width() / brick.width();
    const int count = static_cast<int>(states_.size());
    // The first bricks go up in short stacks, so that even a small pile has some height.
    const int stack = std::min((lowestPile + brick.height() - 1) / brick.height(),
                               room.height() / brick.height());
    // Stacks spread from the middle, where they stand above the count.
    const int used = stack > 1 ? std::min(columns, (count + stack - 1) / stack) : columns;
    const int left = (room.width() - used * brick.width()) / 2;
    const auto placeOf = [&](int index) {
        const bool stacked = index < stack * columns;
        const int column = stacked ? index / stack : index % columns;
        const int row = stacked ? index % stack : index / columns;
        return QRect({left + column * brick.width(), room.height() - (row + 1) * brick.height()},
                     brick);
    };
    // A whole row is drawn once, because copying many small bricks is slow.
    const QPixmap face = drawRow(brick, columns, devicePixelRatio(), pieceColour(tint_));
    const int inBlock = count - count % (count < stack * columns ? stack : columns);
    if (inBlock > 0) painter.drawTiledPixmap(placeOf(0) | placeOf(inBlock - 1), face);
    if (count > inBlock) painter.drawTiledPixmap(placeOf(inBlock) | placeOf(count - 1), face);
    if (brick.height() < lowestBrickWithPicture || scale_ > mostPictures) return;
    for (int index = 0; index < count; ++index) {
        const QRect inside = placeOf(index).adjusted(2, 5, -5, -2);
        painter.fillRect(inside, theme().card);
        miniature_->paint(painter, states_[index], inside);
    }
}

} // namespace statewalk::gui
