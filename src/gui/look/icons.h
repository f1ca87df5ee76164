#pragma once

#include <QIcon>

#include <functional>

namespace statewalk::gui {

/// The symbols that icons can show.
enum class Glyph {
    Play,
    Pause,
    Forward,
    Back,
    First,
    Last,
    Undo,
    Redo,
    Restart,
    Shuffle,
    Edit,
    Examples,
    Hint,
    Solve,
    Terminal,
    Enlarge,
    Down,
    Info,
    Tick,
    Warning
};

/// The icon for a glyph. Icons are painted in code, so they are sharp at every scale and follow the
/// theme.
QIcon icon(Glyph glyph);
void paintGlyph(QPainter& painter, const QRectF& area, Glyph glyph, const QColor& colour);

QIcon paintedIcon(std::function<void(QPainter&, const QRectF&, QIcon::Mode)> paint);
/// A small state graph and a pencil, for the puzzle that the user writes.
QIcon ownRulesIcon();
QIcon applicationIcon();

} // namespace statewalk::gui
