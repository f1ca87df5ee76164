#include "gui/teach/worksheet_dialog.h"

#include "gui/teach/progress_notice.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "lessons/worksheet/worksheet_files.h"
#include "model/random.h"
#include "print/worksheet_pdf.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace statewalk::gui {
namespace {

constexpr int largestSeed = 999'999;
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
    : QDialog(parent), puzzle_(std::move(puzzle)), form_(new QFormLayout),
      algorithm_(makeChoice(tr("Algorithm"))), heuristic_(makeChoice(tr("Heuristic"))),
      paper_(makeChoice(tr("Paper"))), progress_(new ProgressNotice) {
    const WorksheetOrder usual;
    setWindowTitle(tr("Make a worksheet: %1").arg(toQt(findKind(puzzle_->kindName()).title)));
    addKinds();
    exercises_ = addNumber("exercises", tr("Exercises for each pupil"), 1, 100, usual.exercises);
    pupils_ = addNumber("pupils", tr("Pupils, each with a variant"), 1, 200, usual.pupils);
    depth_ = addNumber("depth", tr("Moves from the goal"), automaticDepth,
                       WorksheetOrder::greatestDepth, automaticDepth);
    depth_->setSpecialValueText(tr("Automatic"));
    addMethod();
    expansions_ = addNumber("expansions", tr("Expansions to trace"), 1,
                            WorksheetOrder::mostExpansions, usual.expansions);
    seed_ =
        addNumber("seed", tr("Seed"), 0, largestSeed, QRandomGenerator::global()->bounded(1000));
    paper_->addItems({tr("A4"), tr("Letter")}); // in the order of Paper
    paper_->setCurrentIndex(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    form_->addRow(tr("Paper"), paper_);

    progress_->setRemark({tr("The exercises have the size and goal of the puzzle on show. The same "
                             "seed gives the same sheet again.")});
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Save as PDF..."), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form_);
    column->addWidget(progress_);
    column->addStretch();
    column->addWidget(buttons);
    column->setSizeConstraint(QLayout::SetMinimumSize); // a long message must not squeeze the form
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        askForFileToSave(this, "worksheet.pdf", tr("PDF files (*.pdf)"),
                         std::bind_front(&WorksheetDialog::saveAs, this));
    });
    showWhatApplies();
    resize(sizeHint() + QSize(60, 7 * fontMetrics().height()));
}

QSpinBox* WorksheetDialog::addNumber(const char* name, const QString& title, int least, int most,
                                     int usual) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setValue(usual);
    form_->addRow(title, field);
    return field;
}

void WorksheetDialog::addKinds() {
    Random unused(0);
    auto* column = new QVBoxLayout;
    for (const TaskKind& kind : taskKinds()) {
        QCheckBox* box = kinds_.emplace_back(new QCheckBox(withoutMnemonics(kind.title)));
        box->setChecked(kind.task == Task::Shortest);
        box->setEnabled(kind.task != Task::Solvable || puzzle_->spoiled(puzzle_->start(), unused));
        connect(box, &QCheckBox::toggled, this, &WorksheetDialog::showWhatApplies);
        column->addWidget(box);
    }
    form_->addRow(tr("Kinds of exercise"), column);
}

void WorksheetDialog::addMethod() {
    for (const Heuristic& heuristic : puzzle_->heuristics())
        heuristic_->addItem(toQt(heuristic.name));
    for (const Algorithm& algorithm : algorithms())
        if (!whyUnsuitable(algorithm, *puzzle_))
            algorithm_->addItem(toQt(algorithm.title), toQt(algorithm.name));
    algorithm_->setCurrentIndex(algorithm_->findData(toQt(WorksheetOrder().algorithm)));
    form_->addRow(tr("Heuristic"), heuristic_);
    form_->addRow(tr("Algorithm"), algorithm_);
}

void WorksheetDialog::showWhatApplies() {
    const std::vector<Task> tasks = order().tasks;
    const bool traces = std::ranges::count(tasks, Task::Expansions) > 0;
    heuristic_->setEnabled(traces || std::ranges::count(tasks, Task::Estimate) > 0);
    algorithm_->setEnabled(traces);
    expansions_->setEnabled(traces);
}

WorksheetOrder WorksheetDialog::order() const {
    std::vector<Task> tasks;
    for (std::size_t i = 0; i < kinds_.size(); ++i)
        if (kinds_[i]->isChecked()) tasks.push_back(taskKinds()[i].task);
    const WorksheetOrder usual;
    const bool anyDepth = depth_->value() == automaticDepth;
    return {.puzzle = puzzle_,
            .tasks = tasks,
            .exercises = exercises_->value(),
            .pupils = pupils_->value(),
            .depth = anyDepth ? usual.depth : depth_->value(),
            .seed = static_cast<std::uint64_t>(seed_->value()),
            .algorithm = algorithm_->currentData().toString().toStdString(),
            .heuristic = heuristic_->currentText().toStdString(),
            .expansions = expansions_->value(),
            .anyDepth = anyDepth,
            .fewerWillDo = exercises_->value() == usual.exercises};
}

void WorksheetDialog::saveAs(const QString& path) {
    const auto paper = static_cast<print::Paper>(paper_->currentIndex());
    progress_->start(tr("Making the worksheet..."),
                     [this, path, paper, asked = order()](const Progress& progress) {
                         const Worksheet sheet = makeWorksheet(asked, progress.part(0, 0.6));
                         return [this, caveat = sheet.caveat,
                                 paths = saveAll(sheet, paper, path, progress.part(0.6, 1))] {
                             progress_->setRemark(remarkOnSaved(paths, caveat));
                         };
                     });
}

} // namespace statewalk::gui
