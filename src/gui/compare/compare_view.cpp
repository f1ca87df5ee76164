#include "gui/compare/compare_view.h"

#include "files/csv.h"
#include "gui/compare/check_page.h"
#include "gui/compare/experiment_page.h"
#include "gui/compare/problem_page.h"
#include "gui/parts/rules_button.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/flow_layout.h"
#include "gui/widgets/panels.h"
#include "text/input_error.h"

#include <QBoxLayout>

#include <QStackedWidget>

namespace statewalk::gui {

CompareView::CompareView(const ViewContext& context)
    : pages_(new QStackedWidget), runOrCancel_(makeButton(QString())),
      rules_(new RulesButton(context.session, context.search, RulesButton::Offering::EverySwitch)),
      export_(makeButton(tr("Export CSV…"))) {
    auto* bar = new FlowLayout;
    addPage(tr("This problem"), new ProblemPage(context), bar);
    addPage(tr("Experiment"), new ExperimentPage(context), bar);
    addPage(tr("Heuristic check"), new CheckPage(context), bar);
    bar->addStretch();
    for (QPushButton* button : {rules_, runOrCancel_, export_})
        bar->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gapBetweenCards);
    column->addLayout(bar);
    column->addWidget(pages_, 1);

    connect(pages_, &QStackedWidget::currentChanged, this, &CompareView::followPage);
    connect(export_, &QPushButton::clicked, this, &CompareView::askAndExport);
    connect(runOrCancel_, &QPushButton::clicked, this,
            [this] { page().running() ? page().cancel() : page().start(); });
    followPage();
}

Page& CompareView::page() const {
    return *qobject_cast<Page*>(pages_->currentWidget());
}

QWidgetList CompareView::pictures() const {
    return page().pictures();
}

void CompareView::activeChanged() {
    page().setActive(active());
}

void CompareView::addPage(const QString& title, Page* added, QLayout* tabs) {
    QPushButton* tab = makeButton(title);
    tab->setCheckable(true);
    tab->setAutoExclusive(true);
    tab->setChecked(pages_->addWidget(added) == 0);
    tabs->addWidget(tab);
    connect(tab, &QPushButton::toggled, this, [this, added](bool chosen) {
        if (!chosen) return;
        page().setActive(false);
        pages_->setCurrentWidget(added);
        added->setActive(active());
    });
    connect(added, &Page::changed, this, &CompareView::followPage);
}

void CompareView::followPage() {
    setFocusProxy(&page());
    runOrCancel_->setText(page().running() ? tr("Cancel") : tr("Run again"));
    rules_->setVisible(page().obeysRules());
    export_->setEnabled(!page().table().rows.empty());
}

void CompareView::askAndExport() {
    askForFileToSave(this, "comparison.csv", tr("CSV files (*.csv)"), [this](const QString& path) {
        try {
            saveCsv(page().table(), path);
        } catch (const InputError& error) {
            page().complain(error.what());
        }
    });
}

} // namespace statewalk::gui
