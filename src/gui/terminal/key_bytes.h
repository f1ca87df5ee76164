#pragma once

#include <QByteArray>

class QKeyEvent;
class QString;

namespace statewalk::gui {

/// The bytes that a terminal sends for a key. Empty for keys that the window handles.
QByteArray bytesForKey(const QKeyEvent& event, bool newLineMode = false);

/// What a terminal sends for pasted text: its characters and line ends, but no commands.
QByteArray bytesForPaste(const QString& text);

} // namespace statewalk::gui
