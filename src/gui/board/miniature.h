#pragma once

#include "model/stage.h"
#include "paint/theme.h"

#include <QPixmap>

#include <memory>
#include <unordered_map>

namespace statewalk::gui {

/// Paints many small pictures of one puzzle's states quickly. Each sprite is drawn once at the size
/// in use, and is copied after that.
class Miniature {
public:
    explicit Miniature(std::unique_ptr<Stage> stage) : stage_(std::move(stage)) {}

    /// The picture's width divided by its height.
    [[nodiscard]] double aspect(State state) const;
    /// Paints a state in the middle of `area`, as large as fits.
    void paint(QPainter& painter, State state, const QRectF& area) const;

private:
    /// A sprite, and the cached image of it.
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
