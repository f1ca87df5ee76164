#pragma once

#include <QByteArray>

class QKeyEvent;
class QString;

namespace statewalk::gui {

/// What a terminal sends for the key. Empty for keys that are left to the window.
QByteArray bytesForKey(const QKeyEvent& event);

/// What a terminal sends for pasted text: its characters and line ends, but no commands.
QByteArray bytesForPaste(const QString& text);

} // namespace statewalk::gui
