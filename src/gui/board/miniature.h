#pragma once

#include "model/stage.h"
#include "paint/theme.h"

#include <QPixmap>

#include <memory>
#include <unordered_map>

namespace statewalk::gui {

/// Paints many small pictures of one puzzle's states, quickly: each piece is drawn once at the
/// size in use, and from then on only copied.
class Miniature {
public:
    explicit Miniature(std::unique_ptr<Stage> stage) : stage_(std::move(stage)) {}

    /// Width over height.
    [[nodiscard]] double aspect(State state) const;
    /// As large as fits in the middle of `area`.
    void paint(QPainter& painter, State state, const QRectF& area) const;

private:
    struct Piece {
        Sprite sprite;
        QPixmap pixmap;
    };

    const QPixmap& pixmapOf(Sprite sprite) const;

    std::unique_ptr<Stage> stage_;
    mutable std::unordered_map<int, Piece> pieces_;
    mutable double pixelsPerUnit_ = 0;
    mutable const Theme* paintedIn_ = nullptr;
};

} // namespace statewalk::gui
