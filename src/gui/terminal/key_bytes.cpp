#include "gui/terminal/key_bytes.h"

#include "text/utf8.h"

#include <QKeyEvent>

namespace statewalk::gui {

QByteArray bytesForKey(const QKeyEvent& event, bool newLineMode) {
    const auto held =
        event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (held == Qt::ControlModifier && event.key() == Qt::Key_C) return "\x03";
    if (held == Qt::ControlModifier && event.key() == Qt::Key_D) return "\x04";

    // Windows reports AltGr, which many keyboards need for brackets, as Ctrl and Alt.
    if (held && held != (Qt::ControlModifier | Qt::AltModifier)) return {};
    if (!event.text().isEmpty() && !vt::isControl(event.text().front().unicode()))
        return event.text().toUtf8();
    if (held) return {};

    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: return newLineMode ? "\r\n" : "\r";
    case Qt::Key_Backspace: return "\x7f";
    case Qt::Key_Escape: return "\x1b";
    case Qt::Key_Up: return "\x1b[A";
    case Qt::Key_Down: return "\x1b[B";
    case Qt::Key_Right: return "\x1b[C";
    case Qt::Key_Left: return "\x1b[D";
    case Qt::Key_Home: return "\x1b[H";
    case Qt::Key_End: return "\x1b[F";
    case Qt::Key_Delete: return "\x1b[3~";
    default: return {};
    }
}

QByteArray bytesForPaste(const QString& text) {
    constexpr qsizetype longestPaste = 20'000;
    QString pasted = text.left(longestPaste).replace("\r\n", "\r").replace('\n', '\r');
    pasted.removeIf([](QChar character) {
        return vt::isControl(character.unicode()) && character != '\r' && character != '\t';
    });
    return pasted.toUtf8();
}

} // namespace statewalk::gui
