#pragma once

#include "lessons/guided/table_task.h"

#include <QWidget>

class QLineEdit;

namespace statewalk::gui {

/// A lesson's table of distances, with a field for each cell that the pupil may change.
class TableToFill : public QWidget {
    Q_OBJECT
public:
    explicit TableToFill(const TableTask& task);

    [[nodiscard]] TableTask::Cells typed() const;
    void fill(const TableTask::Cells& cells);
    /// Selects a cell, so that typing replaces it.
    void pointAt(int row, int column);

signals:
    void returnPressed();

private:
    std::vector<std::vector<QLineEdit*>> fields_; ///< null where a value is given
};

} // namespace statewalk::gui
