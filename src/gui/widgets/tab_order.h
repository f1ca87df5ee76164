#pragma once

class QWidget;

namespace statewalk::gui {

/// Moves the focus as Tab or Shift+Tab should, in the order of the layouts. Qt's own order is the
/// order in which widgets were made, and it gets stuck in a loop where a view passes the focus to
/// its board. Returns false if nothing can take the focus.
bool moveFocusIn(QWidget& window, bool forwards);

/// Makes Tab follow the layout of a dialog to which code has added widgets. Qt would put them last.
void setTabOrderFromLayout(QWidget& dialog);

} // namespace statewalk::gui
