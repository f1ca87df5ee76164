#pragma once

#include <QFont>

namespace statewalk::gui {

/// The type in which Prolog is written.
inline QFont codeFont(double points) {
    QFont font(QStringLiteral("DejaVu Sans Mono"));
    font.setPointSizeF(points);
    return font;
}

} // namespace statewalk::gui
