#include "gui/teach/marking_dialog.h"

#include "files/csv.h"
#include "gui/look/flat_style.h"
#include "gui/teach/progress_notice.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/flow_layout.h"
#include "lessons/marking/hand_in.h"
#include "lessons/marking/marks.h"
#include "lessons/worksheet/older_files.h"
#include "text/strings.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace statewalk::gui {

MarkingDialog::MarkingDialog(QWidget* parent)
    : QDialog(parent), progress_(new ProgressNotice), view_(new QTableWidget),
      save_(makeButton(tr("Save the marks as CSV..."))) {
    setWindowTitle(tr("Mark answers"));
    resize(parent->size() - QSize(80, 80));
    progress_->setRemark({tr(
        "Open a spreadsheet that was saved as CSV, with the columns pupil, puzzle, start, goal and "
        "moves. Or open a folder of games that pupils saved under their names.")});
    view_->setAccessibleName(tr("Marks"));
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setTabKeyNavigation(false);
    view_->setAlternatingRowColors(true);
    view_->verticalHeader()->hide();
    view_->horizontalHeader()->setStretchLastSection(true);
    view_->horizontalHeader()->setMaximumSectionSize(width() / 2);
    save_->setEnabled(false);
    FlatStyle::setPrimary(save_, true);

    auto* row = new FlowLayout;
    const auto add = [&](QPushButton* button, const std::function<void()>& act) {
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
    };
    const PathTaker markIt = std::bind_front(&MarkingDialog::markPath, this);
    add(makeButton(tr("Open a CSV file...")),
        [=, this] { askForFileToOpen(this, {}, tr("CSV files (*.csv *.tsv *.txt)"), markIt); });
    add(makeButton(tr("Open a folder...")),
        [=, this] { askForFolder(this, tr("The folder of saved games"), markIt); });
    row->addStretch();
    add(save_, [this] {
        askForFileToSave(this, QFileInfo(source_).dir().filePath("marks.csv"),
                         tr("CSV files (*.csv)"), [this](const QString& path) {
                             expectNoTypedAnswers(path);
                             saveCsv(marks_, path);
                         });
    });
    add(makeButton(tr("Close")), [this] { reject(); });

    auto* column = new QVBoxLayout(this);
    column->addWidget(progress_);
    column->addWidget(view_, 1);
    column->addLayout(row);
}

void MarkingDialog::markPath(const QString& path) {
    source_ = path;
    marks_ = {};
    view_->setRowCount(0);
    save_->setEnabled(false);
    progress_->start(tr("Marking..."), [this, path](const Progress& progress) {
        const auto answers = readSubmissions(path, progress.part(0, 0.2));
        return [this, marks = mark(answers, {.seconds = secondsForMarkingProof},
                                   progress.part(0.2, 1))] { showMarks(marks); };
    });
}

void MarkingDialog::showMarks(Table marks) {
    constexpr int mostRowsShown = 1000; // more would take a while to lay out
    marks_ = std::move(marks);
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < marks_.columns.size(); ++index)
        if (marks_.columns[index].kind != Column::Kind::OnlyInFiles) shown.push_back(index);
    // The reason goes last, where it has the rest of the width.
    std::ranges::stable_partition(
        shown, [this](std::size_t index) { return marks_.columns[index].key != "reason"; });
    view_->setColumnCount(static_cast<int>(shown.size()));
    view_->setRowCount(std::min(static_cast<int>(marks_.rows.size()), mostRowsShown));
    for (int column = 0; const std::size_t index : shown) {
        view_->setHorizontalHeaderItem(column,
                                       new QTableWidgetItem(toQt(marks_.columns[index].title)));
        for (int row = 0; row < view_->rowCount(); ++row)
            view_->setItem(row, column, new QTableWidgetItem(toQt(marks_.rows[row][index].text)));
        ++column;
    }
    for (int column = 0; column + 1 < view_->columnCount(); ++column)
        view_->resizeColumnToContents(column);
    view_->resizeRowsToContents();

    QString summary = toQt(join(marks_.notes, " "));
    if (view_->rowCount() < std::ssize(marks_.rows))
        summary +=
            ' ' +
            tr("The first %L1 are shown here. The CSV file holds them all.").arg(mostRowsShown);
    progress_->setRemark(
        {summary, marks_.notes.size() > 1 ? Remark::Mood::Warning : Remark::Mood::Good});
    save_->setEnabled(true);
}

} // namespace statewalk::gui
