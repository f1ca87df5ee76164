#include "gui/search/table_panel.h"

#include "gui/search/table_export.h"
#include "gui/search/table_grid.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "text/strings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace statewalk::gui {
namespace {

/// The lines under the table. Its height does not depend on them, so a step moves nothing else.
class TableNotes : public QPlainTextEdit {
public:
    TableNotes() {
        setObjectName("tableNotes");
        setAccessibleName(TablePanel::tr("The order and the path"));
        setReadOnly(true);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::TabFocus);
        setTabChangesFocus(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    [[nodiscard]] QSize sizeHint() const override { return {0, 4 * fontMetrics().height() + 10}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

TablePanel::TablePanel(SearchRun& search)
    : search_(search), formChoice_(makeChoice(tr("The form of the table"))),
      grid_(new TableGrid(model_)), notes_(new TableNotes), export_(new TableExport(this)),
      exportButton_(makeExportButton()), parts_(new QVBoxLayout(this)) {
    formChoice_->setObjectName("tableForm");
    auto* controls = new QHBoxLayout;
    controls->addWidget(formChoice_);
    controls->addStretch();
    controls->addWidget(exportButton_);
    auto* rows = new QVBoxLayout;
    rows->addWidget(export_);
    rows->addWidget(grid_, 1);
    auto* rest = new QVBoxLayout;
    rest->addWidget(notes_, 1);
    rest->addLayout(controls);
    parts_->setContentsMargins(8, 8, 8, 6);
    parts_->addLayout(rows, 1);
    parts_->addLayout(rest);

    connect(&search, &SearchRun::changed, this, &TablePanel::refresh);
    connect(formChoice_, &QComboBox::currentIndexChanged, this, [this] {
        rebuild();
        refresh();
    });
    connect(grid_, &TableGrid::rowChosen, this, &TablePanel::goToRow);
    connect(grid_, &TableGrid::copyAsked, this, [this] {
        if (trace_) export_->copy();
    });
    offerForms();
    rebuild();
}

TablePanel::~TablePanel() {
    delete grid_; // before its model
}

QPushButton* TablePanel::makeExportButton() {
    QPushButton* button = makeButton(tr("Export"));
    auto* menu = new QMenu(button);
    // The search may change while a menu or a dialog is open.
    const auto saveWith = [this](void (TableExport::*save)(const QString&)) {
        return [=, this](const QString& path) {
            if (trace_) (export_->*save)(path);
        };
    };
    menu->addAction(tr("Copy the whole table"), grid_, &TableGrid::copyAsked);
    menu->addAction(tr("Save the whole table…"), this, [=, this] {
        askForFileToSave(this, "trace.csv",
                         tr("CSV tables (*.csv);;Markdown (*.md);;LaTeX (*.tex)"),
                         saveWith(&TableExport::saveTable));
    });
    menu->addAction(tr("Save a slide for each step…"), this, [=, this] {
        askForFileToSave(this, "slides.pdf", tr("PDF files (*.pdf)"),
                         saveWith(&TableExport::saveSlides));
    });
    button->setMenu(menu);
    return button;
}

void TablePanel::setActive(bool active) {
    active_ = active;
    refresh();
}

void TablePanel::setLow(bool low) {
    parts_->setDirection(low ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

QSize TablePanel::roomWanted() const {
    constexpr double largeType = 1.25;
    return (grid_->naturalSize() * largeType + QSize(36, 16)).expandedTo({300, 150});
}

TableForm TablePanel::form() const {
    return static_cast<TableForm>(formChoice_->currentIndex());
}

/// The form that was chosen stays, until a search comes that is usually written in another.
void TablePanel::offerForms() {
    const QSignalBlocker quiet(formChoice_);
    const TableForm chosen = form();
    formChoice_->clear();
    formChoice_->addItems({tr("Frontier as nodes"), tr("Frontier as paths")}); // as in TableForm
    if (!trace_) return;
    if (canWriteAs(TableForm::Distances, *trace_)) formChoice_->addItem(tr("Distances"));
    const TableForm usual = usualFormOf(*trace_);
    const bool stays = std::exchange(usualForm_, usual) == usual && canWriteAs(chosen, *trace_);
    formChoice_->setCurrentIndex(static_cast<int>(stays ? chosen : usual));
}

void TablePanel::rebuild() {
    model_.setTrace(trace_, form());
    export_->setTable(trace_, form());
    export_->dismiss();
    exportButton_->setEnabled(trace_ != nullptr);
    notes_->clear();
    cursor_ = Trace::none;
    if (trace_) emit roomWantedChanged();
}

void TablePanel::refresh() {
    if (!active_) return;
    if (trace_ != search_.trace()) {
        trace_ = search_.trace();
        if (trace_) offerForms();
        rebuild();
    }
    if (!trace_ || cursor_ == search_.position()) return;
    cursor_ = search_.position();
    reach_ = chosenRow_ == Trace::none ? cursor_ : std::max(reach_, cursor_);
    model_.moveTo(cursor_, reach_);
    grid_->bringIntoSight(chosenRow_ == Trace::none ? model_.rowInHand() : chosenRow_);
    export_->dismiss();
    const QString notes = toQt(join(model_.table()->notes(cursor_), "\n"));
    if (notes != notes_->toPlainText()) notes_->setPlainText(notes);
}

void TablePanel::goToRow(int row) {
    const int cursor = row < 0 ? Trace::none : model_.table()->cursorOf(row);
    if (cursor == Trace::none) return;
    chosenRow_ = row;
    search_.seek(cursor);
    chosenRow_ = Trace::none;
}

} // namespace statewalk::gui
