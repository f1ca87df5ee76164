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
#include "paint/theme.h"
#include "text/strings.h"
#include "ui_marking_dialog.h"

#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace statewalk::gui {
namespace {

QColor colourOfVerdict(const Cell& verdict) {
    const auto is = [&](const char* name) { return std::get<std::string>(verdict.datum) == name; };
    if (is("right") || is("shortest")) return theme().good;
    return is("longer") ? theme().accent : theme().warning;
}

QTableWidgetItem* itemOfVerdict(const Cell& verdict, QFont font) {
    auto* item = new QTableWidgetItem(toQt(verdict.text));
    font.setBold(true);
    item->setFont(font);
    item->setForeground(colourOfVerdict(verdict));
    item->setBackground(blend(theme().card, colourOfVerdict(verdict), 0.12));
    return item;
}

bool isShownIn(const Table& marks, std::size_t column) {
    const auto isFilled = [&](const std::vector<Cell>& row) { return !row[column].text.empty(); };
    return marks.columns[column].kind != Column::Kind::OnlyInFiles &&
           (marks.rows.empty() || std::ranges::any_of(marks.rows, isFilled));
}

} // namespace

MarkingDialog::MarkingDialog(QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::MarkingDialog>()) {
    ui_->setupUi(this);
    FlowLayout::install(*ui_->buttonRow);
    resize(parent->size() - QSize(80, 80));
    ui_->progress->setRemark(
        {tr("Open a worksheet's answer form, or any CSV file with the columns pupil, puzzle, "
            "start, goal and "
            "moves. Or open a folder of games that pupils saved under their names.")});
    ui_->table->horizontalHeader()->setMaximumSectionSize(width() / 2);
    FlatStyle::setPrimary(ui_->saveMarks, true);

    const PathTaker markIt = std::bind_front(&MarkingDialog::markPath, this);
    connect(ui_->openFile, &QPushButton::clicked, this,
            [=, this] { askForFileToOpen(this, {}, tr("CSV files (*.csv *.tsv *.txt)"), markIt); });
    connect(ui_->openFolder, &QPushButton::clicked, this,
            [=, this] { askForFolder(this, tr("The folder of saved games"), markIt); });
    connect(ui_->saveMarks, &QPushButton::clicked, this, &MarkingDialog::askAndSave);
}

MarkingDialog::~MarkingDialog() = default;

void MarkingDialog::askAndSave() {
    askForFileToSave(this, QFileInfo(source_).dir().filePath("marks.csv"), tr("CSV files (*.csv)"),
                     [this](const QString& path) {
                         expectNoTypedAnswers(path);
                         saveCsv(marks_, path);
                     });
}

void MarkingDialog::markPath(const QString& path) {
    source_ = path;
    marks_ = {};
    ui_->table->setRowCount(0);
    ui_->saveMarks->setEnabled(false);
    ui_->progress->start(tr("Marking..."), [this, path](const Progress& progress) {
        const auto answers = readSubmissions(path, progress.part(0, 0.2));
        QStringList typed;
        for (const Submission& answer : answers)
            typed << toQt(answer.moves).simplified();
        return [this, typed,
                marks = mark(answers, {.seconds = secondsForMarkingProof}, progress.part(0.2, 1))] {
            showMarks(marks, typed);
        };
    });
}

/// The saved marks do not repeat the answers, so this column is only in the window.
void MarkingDialog::addAnswers(const QStringList& answers, int column) {
    constexpr int mostLetters = 200;
    ui_->table->insertColumn(column);
    ui_->table->setHorizontalHeaderItem(column, new QTableWidgetItem(tr("Answer")));
    for (int row = 0; row < ui_->table->rowCount(); ++row) {
        const QString& answer = answers[row];
        ui_->table->setItem(row, column,
                            new QTableWidgetItem(answer.size() > mostLetters
                                                     ? answer.left(mostLetters) + "…"
                                                     : answer));
    }
    ui_->table->resizeColumnToContents(column);
    ui_->table->setColumnWidth(column, std::min(ui_->table->columnWidth(column), width() / 5));
}

void MarkingDialog::showMarks(Table marks, const QStringList& answers) {
    constexpr int mostRowsShown = 1000; // more would take a while to lay out
    marks_ = std::move(marks);
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < marks_.columns.size(); ++index)
        if (isShownIn(marks_, index)) shown.push_back(index);
    // The reason goes last, where it has the rest of the width.
    std::ranges::stable_partition(
        shown, [this](std::size_t index) { return marks_.columns[index].key != "reason"; });
    ui_->table->setColumnCount(static_cast<int>(shown.size()));
    ui_->table->setRowCount(std::min(static_cast<int>(marks_.rows.size()), mostRowsShown));
    for (int column = 0; const std::size_t index : shown) {
        ui_->table->setHorizontalHeaderItem(
            column, new QTableWidgetItem(toQt(marks_.columns[index].title)));
        for (int row = 0; row < ui_->table->rowCount(); ++row) {
            const Cell& cell = marks_.rows[row][index];
            ui_->table->setItem(row, column,
                                marks_.columns[index].key == "verdict"
                                    ? itemOfVerdict(cell, font())
                                    : new QTableWidgetItem(toQt(cell.text)));
        }
        ++column;
    }
    for (int column = 0; column + 1 < ui_->table->columnCount(); ++column)
        ui_->table->resizeColumnToContents(column);
    addAnswers(answers, std::max(0, ui_->table->columnCount() - 1));
    ui_->table->resizeRowsToContents();

    QString summary = toQt(join(marks_.notes, " "));
    if (ui_->table->rowCount() < std::ssize(marks_.rows))
        summary +=
            ' ' +
            tr("The first %L1 are shown here. The CSV file holds them all.").arg(mostRowsShown);
    ui_->progress->setRemark(
        {summary, marks_.notes.size() > 1 ? Remark::Mood::Warning : Remark::Mood::Good});
    ui_->saveMarks->setEnabled(true);
}

} // namespace statewalk::gui
