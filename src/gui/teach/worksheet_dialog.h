#pragma once

#include "lessons/worksheet/worksheet.h"

#include <QDialog>
#include <memory>

class QCheckBox;

namespace Ui {
class WorksheetDialog;
}

namespace statewalk::gui {

/// The dialog that makes a worksheet for the current puzzle, with an answer key and an answer form.
class WorksheetDialog : public QDialog {
    Q_OBJECT
public:
    WorksheetDialog(PuzzlePtr puzzle, QWidget* parent);
    ~WorksheetDialog() override;

    [[nodiscard]] WorksheetOrder order() const;
    /// Saves the worksheet. The key and the form are saved beside it, under names that no other
    /// file has.
    void saveAs(const QString& path);

private:
    void fillNumbers();
    void addKinds();
    void listMethods();
    void showWhatApplies();

    PuzzlePtr puzzle_;
    std::unique_ptr<Ui::WorksheetDialog> ui_;
    std::vector<QCheckBox*> kinds_;
};

} // namespace statewalk::gui
