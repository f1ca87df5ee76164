#pragma once

class QWidget;

namespace statewalk::gui {

/// Does what Tab or Shift+Tab should, in the order of the layouts. Qt's own order is that in which
/// widgets were made, and it goes round in circles where a view hands the focus on to its board.
/// False if nothing can take the focus.
bool moveFocusIn(QWidget& window, bool forwards);

/// Makes Tab follow the layout of a dialog to which code has added widgets. Qt would put them last.
void setTabOrderFromLayout(QWidget& dialog);

} // namespace statewalk::gui
