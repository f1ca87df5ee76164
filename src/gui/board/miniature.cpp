#include "gui/board/miniature.h"

#include "paint/sprite_painter.h"
#include "paint/theme.h"
#include <QPaintEngine>

namespace statewalk::gui {

double Miniature::aspect(State state) const {
    const Point size = stage_->miniature(state).size;
    return size.x / size.y;
}

void Miniature::paint(QPainter& painter, State state, const QRectF& area) const {
    const Picture picture = stage_->miniature(state);
    const double scale = std::min(area.width() / picture.size.x, area.height() / picture.size.y);
    if (painter.paintEngine()->type() == QPaintEngine::Pdf)
        return paintPicture(painter, picture, area);
    const double ratio = painter.deviceTransform().m11();
    if (std::abs(scale * ratio - pixelsPerUnit_) > 1e-6 || paintedIn_ != &theme()) {
        pieces_.clear();
        pixelsPerUnit_ = scale * ratio;
        paintedIn_ = &theme();
    }
    // Whole pixels, so that every copy of a picture is spaced alike.
    const QPoint corner = ((area.center() - toQt(picture.size * (scale / 2))) * ratio).toPoint();
    for (const Sprite& sprite : picture.sprites) {
        const QPixmap& pixmap = pixmapOf(sprite);
        const QPointF half = QRectF(pixmap.rect()).center();
        const QPoint offset = (toQt(sprite.centre) * pixelsPerUnit_ - half).toPoint();
        painter.drawPixmap(QRectF(QPointF(corner + offset) / ratio, QSizeF(pixmap.size()) / ratio),
                           pixmap, pixmap.rect());
    }
}

const QPixmap& Miniature::pixmapOf(Sprite sprite) const {
    sprite.centre = {};
    sprite.spoken.clear();
    Piece& piece = pieces_[sprite.id];
    if (piece.pixmap.isNull() || piece.sprite != sprite) {
        piece = {sprite,
                 QPixmap((paintedArea(sprite).size() * pixelsPerUnit_).toSize() + QSize(2, 2))};
        piece.pixmap.fill(Qt::transparent);
        QPainter painter(&piece.pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(piece.pixmap.rect()).center());
        painter.scale(pixelsPerUnit_, pixelsPerUnit_);
        paintSprite(painter, sprite);
    }
    return piece.pixmap;
}

} // namespace statewalk::gui
