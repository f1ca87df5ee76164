#include "gui/compare/compare_view.h"

#include "files/csv.h"
#include "gui/compare/check_page.h"
#include "gui/compare/experiment_page.h"
#include "gui/compare/problem_page.h"
#include "gui/compare/race_track.h"
#include "gui/parts/rules_button.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/panels.h"
#include "text/input_error.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QStackedWidget>

namespace statewalk::gui {
namespace {

constexpr int placeOfRace = 0;
constexpr int placeOfTable = 1;

} // namespace

CompareView::CompareView(const ViewContext& context)
    : race_(context.session, context.search, context.clock), track_(new RaceTrack(context, race_)),
      tableSwitch_(context.panels.switchOf("compare/table")), pages_(new QStackedWidget),
      controls_(new QWidget(this)), tabs_(new QButtonGroup(this)),
      add_(makeButton(tr("Add a search"))), runOrCancel_(makeButton(QString())),
      rules_(new RulesButton(context.session, context.search, RulesButton::Offering::EverySwitch)),
      export_(makeButton(tr("Export…"))) {
    tableSwitch_->setText(tr("Table"));
    export_->setToolTip(tr("Save the table as a CSV file, for a spreadsheet"));
    auto* row = new QHBoxLayout(controls_);
    row->setContentsMargins({});
    row->setSpacing(4);
    addPage(tr("Race"), tr("See a few searches run side by side"), track_);
    addPage(tr("Table"), tr("See the figures of many searches on this puzzle"),
            new ProblemPage(context, race_));
    addPage(tr("Experiment"), tr("See how the work grows as the goal gets further away"),
            new ExperimentPage(context));
    addPage(tr("Heuristic check"), tr("See whether each estimate can be trusted"),
            new CheckPage(context));
    row->addSpacing(2 * gapBetweenCards);
    for (QPushButton* button : {rules_, add_, runOrCancel_, export_})
        row->addWidget(button);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(pages_);

    connect(tabs_, &QButtonGroup::idToggled, this, [this](int index, bool chosen) {
        if (chosen) turnTo(index);
    });
    connect(tableSwitch_, &QAction::toggled, this, [this](bool open) {
        if (open != (pages_->currentIndex() == placeOfTable))
            tabs_->button(open ? placeOfTable : placeOfRace)->setChecked(true);
    });
    connect(&race_, &Race::lanesChanged, this, &CompareView::followPage);
    connect(add_, &QPushButton::clicked, &race_, &Race::addRacer);
    connect(export_, &QPushButton::clicked, this, &CompareView::askAndExport);
    connect(runOrCancel_, &QPushButton::clicked, this,
            [this] { page()->running() ? page()->cancel() : page()->start(); });
    tabs_->button(tableSwitch_->isChecked() ? placeOfTable : placeOfRace)->setChecked(true);
}

CompareView::~CompareView() {
    delete pages_; // while the race that they show is still there
}

Page* CompareView::page() const {
    return qobject_cast<Page*>(pages_->currentWidget());
}

QWidgetList CompareView::pictures() const {
    return page() ? page()->pictures() : track_->pictures();
}

void CompareView::activeChanged() {
    race_.setActive(active() && !page());
    if (page()) page()->setActive(active());
}

void CompareView::keyPressEvent(QKeyEvent* event) {
    const bool busy = page() ? page()->running() : race_.waiting();
    if (event->key() != Qt::Key_Escape || !busy) return View::keyPressEvent(event);
    page() ? page()->cancel() : race_.cancel();
}

void CompareView::addPage(const QString& title, const QString& help, QWidget* added) {
    QPushButton* tab = makeButton(title);
    tab->setCheckable(true);
    tab->setToolTip(help);
    tabs_->addButton(tab, pages_->addWidget(added));
    controls_->layout()->addWidget(tab);
    if (const auto* figures = qobject_cast<Page*>(added))
        connect(figures, &Page::changed, this, &CompareView::followPage);
}

void CompareView::turnTo(int index) {
    if (page()) page()->setActive(false);
    pages_->setCurrentIndex(index);
    if (tableSwitch_->isChecked() != (index == placeOfTable)) tableSwitch_->trigger();
    if (active()) emit playableChanged();
    activeChanged();
    followPage();
}

void CompareView::followPage() {
    const Page* figures = page();
    setFocusProxy(pages_->currentWidget());
    add_->setVisible(!figures);
    add_->setEnabled(race_.racers().size() < Race::mostLanes);
    rules_->setVisible(!figures || figures->obeysRules());
    runOrCancel_->setVisible(figures != nullptr);
    export_->setVisible(figures != nullptr);
    if (!figures) return;
    runOrCancel_->setText(figures->running() ? tr("Cancel") : tr("Run again"));
    export_->setEnabled(!figures->table().rows.empty());
}

void CompareView::askAndExport() {
    Page* shown = page();
    askForFileToSave(this, "comparison.csv", tr("CSV files (*.csv)"), [shown](const QString& path) {
        try {
            saveCsv(shown->table(), path);
        } catch (const InputError& error) {
            shown->complain(error.what());
        }
    });
}

} // namespace statewalk::gui
