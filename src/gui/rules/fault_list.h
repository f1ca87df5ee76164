#pragma once

#include "model/source_fault.h"

#include <QWidget>

namespace statewalk::gui {

/// Shows the first few faults in a text, each as a button with its line and its whole message. It
/// is hidden while there are none.
class FaultList : public QWidget {
    Q_OBJECT
public:
    FaultList();

    void showFaults(const std::vector<SourceFault>& faults);

signals:
    void chosen(int index);
};

} // namespace statewalk::gui
