#pragma once

class QComboBox;
class QString;

namespace statewalk::gui {

/// Makes a drop-down list that shows each item's tool tip under its name.
QComboBox* makeExplainedChoice(const QString& name);

} // namespace statewalk::gui
