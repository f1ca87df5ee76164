#pragma once

#include "lessons/worksheet/worksheet.h"
#include "session/search_run.h"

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
    /// It begins with the window's search, and shares that search's course and rules.
    WorksheetDialog(const PlaySession& session, SearchRun& search, QWidget* parent);
    ~WorksheetDialog() override;

    [[nodiscard]] WorksheetOrder order() const;
    /// Saves the worksheet. The key and the form are saved beside it, under names that no other
    /// file has.
    void saveAs(const QString& path);

private:
    void fillNumbers();
    void addKinds(Task usual);
    void listMethods();
    void chooseStarts();
    void watchFields();
    void showWhatApplies();
    [[nodiscard]] QList<QAction*> chosenAlgorithms() const;

    PuzzlePtr puzzle_;
    SearchRun& search_;
    std::unique_ptr<Ui::WorksheetDialog> ui_;
    std::vector<QCheckBox*> kinds_;
};

} // namespace statewalk::gui
