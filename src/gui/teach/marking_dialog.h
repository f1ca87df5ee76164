#pragma once

#include "text/table.h"

#include <QDialog>
#include <memory>

namespace Ui {
class MarkingDialog;
}

namespace statewalk::gui {

/// Marks a class's answers, shows the marks, and saves them as CSV.
class MarkingDialog : public QDialog {
    Q_OBJECT
public:
    explicit MarkingDialog(QWidget* parent);
    ~MarkingDialog() override;

    /// Marks the answers in a CSV file, or in a folder of saved games.
    void markPath(const QString& path);
    [[nodiscard]] const Table& marks() const { return marks_; }

private:
    void askAndSave();
    void addAnswers(const QStringList& answers, int column);
    void showMarks(Table marks, const QStringList& answers);

    std::unique_ptr<Ui::MarkingDialog> ui_;
    QString source_;
    Table marks_;
};

} // namespace statewalk::gui
