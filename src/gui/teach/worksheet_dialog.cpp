#include "gui/teach/worksheet_dialog.h"

#include "gui/teach/progress_notice.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/tab_order.h"
#include "lessons/worksheet/worksheet_files.h"
#include "model/random.h"
#include "print/worksheet_pdf.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "ui_worksheet_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace statewalk::gui {
namespace {

constexpr int automaticDepth = 0;

WorksheetPaths saveAll(const Worksheet& sheet, print::Paper paper, const QString& path,
                       const Progress& progress) {
    const QByteArray exercises = print::worksheetPdf(sheet, paper, progress.part(0, 0.5));
    const QByteArray key = print::keyPdf(sheet, paper, progress.part(0.5, 1));
    WorksheetPaths paths = pathsBeside(path, sheet.order);
    saveWorksheet(sheet, paths, exercises, key);
    return paths;
}

Remark remarkOnSaved(const WorksheetPaths& paths, const std::string& caveat) {
    const auto nameOf = [](const QString& path) { return QFileInfo(path).fileName(); };
    const auto opener = [](const QString& path) {
        return [url = QUrl::fromLocalFile(path)] { QDesktopServices::openUrl(url); };
    };
    QStringList sentences{WorksheetDialog::tr("Saved %1, and its key, %2.")
                              .arg(nameOf(paths.exercises), nameOf(paths.key))};
    if (!paths.key.endsWith("-key.pdf"))
        sentences << WorksheetDialog::tr("The older key in that folder was kept.");
    if (!paths.form.isEmpty())
        sentences << WorksheetDialog::tr("To have the pupils' moves marked, type them into %1.")
                         .arg(nameOf(paths.form));
    return {(sentences << toQt(caveat)).join(' '),
            Remark::Mood::Good,
            {{WorksheetDialog::tr("Open the worksheet"), opener(paths.exercises)},
             {WorksheetDialog::tr("Open the key"), opener(paths.key)}}};
}

} // namespace

WorksheetDialog::WorksheetDialog(PuzzlePtr puzzle, QWidget* parent)
    : QDialog(parent), puzzle_(std::move(puzzle)), ui_(std::make_unique<Ui::WorksheetDialog>()) {
    ui_->setupUi(this);
    setWindowTitle(tr("Make a worksheet: %1").arg(toQt(findKind(puzzle_->kindName()).title)));
    addKinds();
    fillNumbers();
    listMethods();
    ui_->paper->setCurrentIndex(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);

    ui_->progress->setRemark(
        {tr("The exercises have the size and goal of the puzzle on show. The same "
            "seed gives the same sheet again.")});

    ui_->buttons->addButton(tr("Save as PDF..."), QDialogButtonBox::AcceptRole);
    ui_->buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    setTabOrderFromLayout(*this);
    connect(ui_->buttons, &QDialogButtonBox::accepted, this, [this] {
        askForFileToSave(this, "worksheet.pdf", tr("PDF files (*.pdf)"),
                         std::bind_front(&WorksheetDialog::saveAs, this));
    });
    showWhatApplies();
    resize(sizeHint() + QSize(60, 7 * fontMetrics().height()));
}

WorksheetDialog::~WorksheetDialog() = default;

void WorksheetDialog::fillNumbers() {
    const WorksheetOrder usual;
    ui_->exercises->setValue(usual.exercises);
    ui_->pupils->setValue(usual.pupils);
    ui_->depth->setRange(automaticDepth, WorksheetOrder::greatestDepth);
    ui_->expansions->setMaximum(WorksheetOrder::mostExpansions);
    ui_->expansions->setValue(usual.expansions);
    ui_->seed->setValue(QRandomGenerator::global()->bounded(1000));
}

void WorksheetDialog::addKinds() {
    Random unused(0);
    for (const TaskKind& kind : taskKinds()) {
        QCheckBox* box = kinds_.emplace_back(new QCheckBox(withoutMnemonics(kind.title)));
        box->setChecked(kind.task == Task::Shortest);
        box->setEnabled(kind.task != Task::Solvable || puzzle_->spoiled(puzzle_->start(), unused));
        connect(box, &QCheckBox::toggled, this, &WorksheetDialog::showWhatApplies);
        ui_->kinds->addWidget(box);
    }
}

void WorksheetDialog::listMethods() {
    for (const Heuristic& heuristic : puzzle_->heuristics())
        ui_->heuristic->addItem(toQt(heuristic.name));
    for (const Algorithm& algorithm : algorithms())
        if (!whyUnsuitable(algorithm, *puzzle_))
            ui_->algorithm->addItem(toQt(algorithm.title), toQt(algorithm.name));
    ui_->algorithm->setCurrentIndex(ui_->algorithm->findData(toQt(WorksheetOrder().algorithm)));
}

void WorksheetDialog::showWhatApplies() {
    const std::vector<Task> tasks = order().tasks;
    const bool traces = std::ranges::count(tasks, Task::Expansions) > 0;
    ui_->heuristic->setEnabled(traces || std::ranges::count(tasks, Task::Estimate) > 0);
    ui_->algorithm->setEnabled(traces);
    ui_->expansions->setEnabled(traces);
}

WorksheetOrder WorksheetDialog::order() const {
    std::vector<Task> tasks;
    for (std::size_t i = 0; i < kinds_.size(); ++i)
        if (kinds_[i]->isChecked()) tasks.push_back(taskKinds()[i].task);
    const WorksheetOrder usual;
    const bool anyDepth = ui_->depth->value() == automaticDepth;
    return {.puzzle = puzzle_,
            .tasks = tasks,
            .exercises = ui_->exercises->value(),
            .pupils = ui_->pupils->value(),
            .depth = anyDepth ? usual.depth : ui_->depth->value(),
            .seed = static_cast<std::uint64_t>(ui_->seed->value()),
            .algorithm = ui_->algorithm->currentData().toString().toStdString(),
            .heuristic = ui_->heuristic->currentText().toStdString(),
            .expansions = ui_->expansions->value(),
            .anyDepth = anyDepth,
            .fewerWillDo = ui_->exercises->value() == usual.exercises};
}

void WorksheetDialog::saveAs(const QString& path) {
    const auto paper = static_cast<print::Paper>(ui_->paper->currentIndex());
    ui_->progress->start(tr("Making the worksheet..."),
                         [this, path, paper, asked = order()](const Progress& progress) {
                             const Worksheet sheet = makeWorksheet(asked, progress.part(0, 0.6));
                             return [this, caveat = sheet.caveat,
                                     paths = saveAll(sheet, paper, path, progress.part(0.6, 1))] {
                                 ui_->progress->setRemark(remarkOnSaved(paths, caveat));
                             };
                         });
}

} // namespace statewalk::gui
