#include "gui/statespace/growth_card.h"

#include "gui/statespace/move_table.h"
#include "gui/statespace/space_words.h"
#include "gui/widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <numeric>

namespace statewalk::gui {
namespace {

enum GrowthColumn { Size, States, Moves, Best, GrowthColumns };

QTableWidget* makeFigureTable(int columns, const QString& name) {
    auto* table = new QTableWidget(0, columns);
    makePlain(*table);
    table->setAccessibleName(name);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    return table;
}

void fillFigureRow(QTableWidget& table, int row, const QStringList& texts, bool bold = false) {
    QFont font = table.font();
    font.setBold(true);
    for (int column = 0; column < texts.size(); ++column) {
        auto* item = new QTableWidgetItem(texts[column]);
        item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        if (bold) item->setFont(font);
        table.setItem(row, column, item);
    }
}

} // namespace

GrowthCard::GrowthCard()
    : lesson_(makeWrappingLabel()),
      growth_(makeFigureTable(GrowthColumns, tr("How the space grows"))),
      layers_(makeFigureTable(2, tr("States by their distance from the goal"))) {
    growth_->setObjectName("growthTable");
    layers_->setObjectName("layerTable");
    layers_->setHorizontalHeaderLabels({tr("Moves from the goal"), tr("States")});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 8, 8);
    column->addWidget(makeHeading(tr("How the space grows"), 1));
    column->addWidget(lesson_);
    column->addWidget(growth_, 1);
    column->addWidget(layers_, 1);
}

void GrowthCard::setSpaceLayout(const SpaceLayout& spaceLayout) {
    showGrowth(spaceLayout.growth);
    const bool charted = spaceLayout.graph && !spaceLayout.drawn() && !spaceLayout.levels;
    layers_->setVisible(charted);
    if (charted) showLayers(spaceLayout.graph->layers());
}

bool GrowthCard::hasFigures() const {
    return !growth_->isHidden() || !layers_->isHidden();
}

void GrowthCard::showGrowth(const Growth& growth) {
    const auto known = [](const Growth::Row& row) { return row.shortest.has_value(); };
    growth_->setHorizontalHeaderLabels(
        {toQt(growth.sizeTitle), tr("States"), tr("Moves"), tr("Best")});
    growth_->horizontalHeaderItem(Best)->setToolTip(tr("The moves in a best solution"));
    growth_->setVisible(!growth.rows.empty());
    growth_->setColumnHidden(Best, std::ranges::none_of(growth.rows, known));
    growth_->setRowCount(static_cast<int>(growth.rows.size()));
    for (int row = 0; const Growth::Row& size : growth.rows)
        fillFigureRow(*growth_, row++,
                      {toQt(size.size), writeLargeCount(size.states), writeLargeCount(size.moves),
                       size.shortest ? writeLargeCount(*size.shortest) : QStringLiteral("?")},
                      size.current);
    lesson_->setText(toQt(growth.lesson));
}

void GrowthCard::showLayers(const std::vector<int>& layers) {
    constexpr int mostRows = 200;
    const int count = static_cast<int>(layers.size());
    const int together = std::max(1, (count + mostRows - 1) / mostRows);
    layers_->setRowCount((count + together - 1) / together);
    for (int first = 0; first < count; first += together) {
        const int end = std::min(first + together, count);
        fillFigureRow(
            *layers_, first / together,
            {together == 1 ? writeLargeCount(first) : tr("%L1 to %L2").arg(first).arg(end - 1),
             writeLargeCount(std::accumulate(layers.begin() + first, layers.begin() + end, 0))});
    }
}

} // namespace statewalk::gui
