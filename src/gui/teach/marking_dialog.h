#pragma once

#include "text/table.h"

#include <QDialog>

class QTableWidget;

namespace statewalk::gui {

class ProgressNotice;

/// Marks a class's answers, shows the marks, and saves them as CSV.
class MarkingDialog : public QDialog {
    Q_OBJECT
public:
    explicit MarkingDialog(QWidget* parent);

    /// A CSV file, or a folder of saved games.
    void markPath(const QString& path);
    [[nodiscard]] const Table& marks() const { return marks_; }

private:
    void showMarks(Table marks);

    ProgressNotice* progress_;
    QTableWidget* view_;
    QPushButton* save_;
    QString source_;
    Table marks_;
};

} // namespace statewalk::gui
