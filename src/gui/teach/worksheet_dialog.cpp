#include "gui/teach/worksheet_dialog.h"

#include "gui/parts/rules_button.h"
#include "gui/teach/page_preview.h"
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
#include <QMenu>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace statewalk::gui {
namespace {

constexpr int automaticDepth = 0;
constexpr int wholeSearch = 0;

WorksheetPaths saveAll(const Worksheet& sheet, print::Paper paper, const QString& path,
                       const Progress& progress) {
    const QByteArray exercises = print::worksheetPdf(sheet, paper, progress.part(0, 0.5));
    const QByteArray key = print::keyPdf(sheet, paper, progress.part(0.5, 1));
    WorksheetPaths paths = pathsBeside(path, sheet.order);
    saveWorksheet(sheet, paths, exercises, key);
    return paths;
}

Remark remarkOnSaved(const WorksheetPaths& paths, const std::string& caveat, bool hasMaps) {
    const auto nameOf = [](const QString& path) { return QFileInfo(path).fileName(); };
    const auto opener = [](const QString& path) {
        return [url = QUrl::fromLocalFile(path)] { QDesktopServices::openUrl(url); };
    };
    QStringList sentences{WorksheetDialog::tr("Saved %1, and its key, %2.")
                              .arg(nameOf(paths.exercises), nameOf(paths.key))};
    if (!paths.key.endsWith("-key.pdf"))
        sentences << WorksheetDialog::tr("The older key in that folder was kept.");
    if (!paths.form.isEmpty())
        sentences << WorksheetDialog::tr("To have the pupils' answers marked, type them into %1.")
                         .arg(nameOf(paths.form));
    if (!paths.form.isEmpty() && hasMaps)
        sentences << WorksheetDialog::tr("Marking also needs the files beside it that have “-map” "
                                         "in their names, so keep them in the same folder.");
    return {(sentences << toQt(caveat)).join(' '),
            Remark::Mood::Good,
            {{WorksheetDialog::tr("Open the worksheet"), opener(paths.exercises)},
             {WorksheetDialog::tr("Open the key"), opener(paths.key)}}};
}

} // namespace

WorksheetDialog::WorksheetDialog(const PlaySession& session, SearchRun& search, QWidget* parent)
    : QDialog(parent), puzzle_(session.puzzle()), search_(search),
      ui_(std::make_unique<Ui::WorksheetDialog>()) {
    ui_->setupUi(this);
    const PuzzleKind& kind = findKind(puzzle_->kindName());
    setWindowTitle(kind.writtenInProlog ? tr("Make a worksheet")
                                        : tr("Make a worksheet: %1").arg(toQt(kind.title)));
    if (!kind.vary) ui_->starts->removeItem(static_cast<int>(Starts::OwnVaried));
    // A teacher who has drawn or opened such a map most likely wants it traced.
    ui_->starts->setCurrentIndex(static_cast<int>(kind.vary ? Starts::Own : Starts::Drawn));
    addKinds(kind.vary ? Task::Expansions : Task::Shortest);
    fillNumbers();
    listMethods();
    ui_->rules->addWidget(makeCourseChoice(search), 1);
    auto* rules = new RulesButton(session, search, RulesButton::Offering::EverySwitch);
    rules->setAutoDefault(false);
    ui_->rules->addWidget(rules);
    ui_->paper->setCurrentIndex(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);

    ui_->buttons->addButton(tr("Save as PDF..."), QDialogButtonBox::AcceptRole);
    ui_->buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    setTabOrderFromLayout(*this);
    connect(ui_->buttons, &QDialogButtonBox::accepted, this, [this] {
        askForFileToSave(this, "worksheet.pdf", tr("PDF files (*.pdf)"),
                         std::bind_front(&WorksheetDialog::saveAs, this));
    });
    watchFields();
    chooseStarts();
    resize(sizeHint().boundedTo(parent->size() - QSize(20, 20)));
}

WorksheetDialog::~WorksheetDialog() = default;

void WorksheetDialog::fillNumbers() {
    const WorksheetOrder usual;
    ui_->exercises->setValue(usual.exercises);
    ui_->pupils->setValue(usual.pupils);
    ui_->depth->setRange(automaticDepth, WorksheetOrder::greatestDepth);
    ui_->seed->setValue(QRandomGenerator::global()->bounded(1000));
    for (QSpinBox* number : findChildren<QSpinBox*>()) // so that all rows are equally high
        number->setMinimumHeight(ui_->paper->sizeHint().height());
}

void WorksheetDialog::addKinds(Task usual) {
    Random unused(0);
    for (const TaskKind& kind : taskKinds()) {
        QCheckBox* box = kinds_.emplace_back(new QCheckBox(withoutMnemonics(kind.title)));
        box->setChecked(kind.task == usual);
        box->setEnabled(kind.task != Task::Solvable || puzzle_->spoiled(puzzle_->start(), unused));
        ui_->kinds->addWidget(box);
    }
}

void WorksheetDialog::listMethods() {
    for (const Heuristic& heuristic : puzzle_->heuristics())
        ui_->heuristic->addItem(toQt(heuristic.name));
    ui_->heuristic->setCurrentText(toQt(search_.heuristic()));
    ui_->algorithms->setMenu(new QMenu(this));
    // A long list of algorithms must not widen the dialog.
    ui_->algorithms->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Algorithm& algorithm : algorithms()) {
        if (whyUnsuitable(algorithm, *puzzle_)) continue;
        QAction* action = ui_->algorithms->menu()->addAction(toQt(algorithm.title));
        action->setData(toQt(algorithm.name));
        action->setCheckable(true);
        action->setChecked(algorithm.name == search_.algorithm().name);
        connect(action, &QAction::toggled, this, &WorksheetDialog::showWhatApplies);
    }
}

void WorksheetDialog::watchFields() {
    for (QCheckBox* box : kinds_)
        connect(box, &QCheckBox::toggled, this, &WorksheetDialog::showWhatApplies);
    for (QSpinBox* number : findChildren<QSpinBox*>())
        connect(number, &QSpinBox::valueChanged, this, &WorksheetDialog::showWhatApplies);
    for (QComboBox* list : {ui_->heuristic, ui_->paper})
        connect(list, &QComboBox::currentIndexChanged, this, &WorksheetDialog::showWhatApplies);
    connect(ui_->starts, &QComboBox::currentIndexChanged, this, &WorksheetDialog::chooseStarts);
    connect(&search_, &SearchRun::methodChanged, this, &WorksheetDialog::showWhatApplies);
}

void WorksheetDialog::chooseStarts() {
    const bool drawn = order().starts == Starts::Drawn;
    ui_->expansions->setSpecialValueText(drawn ? QString() : tr("The whole search"));
    ui_->expansions->setRange(drawn ? 1 : wholeSearch,
                              drawn ? WorksheetOrder::mostExpansions : WorksheetOrder::mostSteps);
    ui_->expansions->setValue(drawn ? WorksheetOrder().expansions : wholeSearch);
    if (!ui_->progress->running())
        ui_->progress->setRemark(
            {order().starts == Starts::Own
                 ? tr("Every pupil gets the same problem. To give each their own, choose another "
                      "line under Problem.")
                 : tr("The exercises are about the puzzle on show. Another sheet number gives "
                      "other exercises, and the same number gives the same ones again.")});
    showWhatApplies();
}

QList<QAction*> WorksheetDialog::chosenAlgorithms() const {
    QList<QAction*> actions = ui_->algorithms->menu()->actions();
    actions.removeIf([](const QAction* action) { return !action->isChecked(); });
    return actions;
}

void WorksheetDialog::showWhatApplies() {
    const WorksheetOrder asked = order();
    const bool traces = std::ranges::count(asked.tasks, Task::Expansions) > 0;
    const bool informed = std::ranges::any_of(chosenAlgorithms(), [](const QAction* action) {
        return findAlgorithm(action->data().toString().toStdString()).usesHeuristic;
    });
    ui_->heuristic->setEnabled((traces && informed) ||
                               std::ranges::count(asked.tasks, Task::Estimate) > 0);
    ui_->algorithms->setEnabled(traces);
    ui_->expansions->setEnabled(traces);
    for (int item = 0; item < ui_->rules->count(); ++item)
        ui_->rules->itemAt(item)->widget()->setEnabled(traces);
    ui_->exercises->setEnabled(asked.starts == Starts::Drawn);
    ui_->depth->setEnabled(asked.starts == Starts::Drawn);
    ui_->seed->setEnabled(asked.starts != Starts::Own);

    QStringList titles;
    for (const QAction* action : chosenAlgorithms())
        titles << action->text();
    ui_->algorithms->setAccessibleDescription(titles.join(", "));
    ui_->algorithms->setText(titles.isEmpty() ? tr("Choose...")
                             : titles.size() > 2
                                 ? tr("%1 and %2 more").arg(titles[0]).arg(titles.size() - 1)
                                 : titles.join(", "));

    const auto paper = static_cast<print::Paper>(ui_->paper->currentIndex());
    ui_->preview->remake([asked, paper](const std::stop_token& stop) {
        const Worksheet sheet = makeWorksheet(asked, {stop});
        return PagePreview::Page{print::firstPageOf(sheet, paper, {stop}), toQt(sheet.caveat)};
    });
}

WorksheetOrder WorksheetDialog::order() const {
    WorksheetOrder asked{.puzzle = puzzle_,
                         .tasks = {},
                         .pupils = ui_->pupils->value(),
                         .seed = static_cast<std::uint64_t>(ui_->seed->value()),
                         .algorithm = "",
                         .heuristic = ui_->heuristic->currentText().toStdString(),
                         .rules = search_.rules(),
                         .starts = static_cast<Starts>(ui_->starts->currentIndex())};
    for (std::size_t i = 0; i < kinds_.size(); ++i)
        if (kinds_[i]->isChecked()) asked.tasks.push_back(taskKinds()[i].task);
    for (const QAction* action : chosenAlgorithms())
        (asked.algorithm.empty() ? asked.algorithm : asked.moreAlgorithms.emplace_back()) =
            action->data().toString().toStdString();
    if (asked.starts != Starts::Drawn) {
        asked.steps = ui_->expansions->value();
        return asked;
    }
    asked.expansions = ui_->expansions->value();
    asked.fewerWillDo = ui_->exercises->value() == asked.exercises;
    asked.exercises = ui_->exercises->value();
    asked.anyDepth = ui_->depth->value() == automaticDepth;
    if (!asked.anyDepth) asked.depth = ui_->depth->value();
    return asked;
}

void WorksheetDialog::saveAs(const QString& path) {
    const auto paper = static_cast<print::Paper>(ui_->paper->currentIndex());
    ui_->progress->start(tr("Making the worksheet..."),
                         [this, path, paper, asked = order()](const Progress& progress) {
                             const Worksheet sheet = makeWorksheet(asked, progress.part(0, 0.6));
                             return [this, caveat = sheet.caveat,
                                     paths = saveAll(sheet, paper, path, progress.part(0.6, 1))] {
                                 const bool hasMaps = findKind(puzzle_->kindName()).map.has_value();
                                 ui_->progress->setRemark(remarkOnSaved(paths, caveat, hasMaps));
                             };
                         });
}

} // namespace statewalk::gui
