#pragma once

#include "lessons/worksheet/worksheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace statewalk::gui {

class ProgressNotice;

/// Makes a worksheet for the puzzle on show, with its key and a form for the answers.
class WorksheetDialog : public QDialog {
    Q_OBJECT
public:
    WorksheetDialog(PuzzlePtr puzzle, QWidget* parent);

    [[nodiscard]] WorksheetOrder order() const;
    /// The key and the form are saved beside it, under names that no other file has.
    void saveAs(const QString& path);

private:
    QSpinBox* addNumber(const char* name, const QString& title, int least, int most, int usual);
    void addKinds();
    void addMethod();
    void showWhatApplies();

    PuzzlePtr puzzle_;
    QFormLayout* form_;
    std::vector<QCheckBox*> kinds_;
    QSpinBox *exercises_, *pupils_, *depth_, *seed_, *expansions_;
    QComboBox *algorithm_, *heuristic_, *paper_;
    ProgressNotice* progress_;
};

} // namespace statewalk::gui
