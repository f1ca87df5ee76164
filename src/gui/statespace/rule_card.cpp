#include "gui/statespace/rule_card.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/flow_layout.h"
#include "text/message.h"
#include "text/strings.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>
#include <QTableWidget>
#include <cmath>

namespace statewalk::gui {
namespace {
enum GrowthColumn { Size, States, Moves, Shortest, GrowthColumns };
}

QString writeLargeCount(double count) {
    if (count < 1e10) return toQt(writeCount(count));
    if (std::isinf(count)) return QStringLiteral("?");
    const QStringList parts = QString::number(count, 'e', 1).split(QStringLiteral("e+"));
    QString power;
    for (const QChar digit : parts.last())
        power += QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
    return QStringLiteral("%1 × 10%2").arg(parts.first(), power);
}

RuleCard::RuleCard()
    : rule_(makeLabel()), listButton_(makeButton(tr("The list"))),
      growthButton_(makeButton(tr("Growth"))), moves_(new MoveTable),
      growth_(new QTableWidget(0, GrowthColumns)), lesson_(makeQuietLabel()) {
    rule_->setObjectName("ruleInWords");
    rule_->setWordWrap(true);
    lesson_->setWordWrap(true);
    makePlain(*growth_);
    growth_->setAccessibleName(tr("How the space grows"));
    growth_->setSelectionMode(QAbstractItemView::NoSelection);
    growth_->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    growth_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    growth_->horizontalHeader()->setSectionResizeMode(Size, QHeaderView::ResizeToContents);

    auto* growthPage = new QWidget;
    auto* growthColumn = new QVBoxLayout(growthPage);
    growthColumn->setContentsMargins({});
    growthColumn->addWidget(growth_, 1);
    growthColumn->addWidget(lesson_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->addWidget(makeHeading(tr("The rule (intensional)"), 1));
    column->addWidget(rule_);
    auto* buttons = new FlowLayout;
    column->addLayout(buttons);
    auto* pageArea = new QWidget;
    pageArea->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* pages = new QStackedLayout(pageArea);
    column->addWidget(pageArea, 1);

    auto* group = new QButtonGroup(this);
    const auto addPage = [&](QPushButton* button, QWidget* page) {
        button->setCheckable(true);
        group->addButton(button, pages->addWidget(page));
        buttons->addWidget(button);
    };
    addPage(listButton_, moves_);
    addPage(growthButton_, growthPage);
    listButton_->setChecked(true);
    connect(group, &QButtonGroup::idClicked, pages, &QStackedLayout::setCurrentIndex);
}

void RuleCard::setSpaceLayout(const SpaceLayoutPtr& spaceLayout) {
    rule_->setText(toQt(join(spaceLayout->puzzle->ruleInWords(), "\n")));
    moves_->setSpaceLayout(spaceLayout);
    listButton_->setText(
        spaceLayout->graph
            ? tr("Its %1 (extensional)").arg(toQt(sayMoves(spaceLayout->graph->arcs().size())))
            : tr("Its moves from here"));
    growthButton_->setVisible(!spaceLayout->growth.rows.empty());
    if (spaceLayout->growth.rows.empty()) listButton_->click();
    showGrowth(spaceLayout->growth);
}

void RuleCard::chooseMove(int row) {
    listButton_->click();
    moves_->selectRow(row);
}

void RuleCard::showGrowth(const Growth& growth) {
    const auto known = [](const Growth::Row& row) { return row.shortest.has_value(); };
    growth_->setHorizontalHeaderLabels(
        {toQt(growth.sizeTitle), tr("States"), tr("Moves"), tr("Shortest")});
    growth_->setColumnHidden(Shortest, std::ranges::none_of(growth.rows, known));
    growth_->setRowCount(static_cast<int>(growth.rows.size()));
    QFont bold = font();
    bold.setBold(true);
    for (int row = 0; const Growth::Row& size : growth.rows) {
        const QStringList texts{
            toQt(size.size), writeLargeCount(size.states), writeLargeCount(size.moves),
            size.shortest ? writeLargeCount(*size.shortest) : QStringLiteral("?")};
        for (int column = 0; column < GrowthColumns; ++column) {
            auto* item = new QTableWidgetItem(texts[column]);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            if (size.current) item->setFont(bold);
            growth_->setItem(row, column, item);
        }
        ++row;
    }
    lesson_->setText(toQt(growth.lesson));
}

} // namespace statewalk::gui
