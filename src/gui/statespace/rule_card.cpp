#include "gui/statespace/rule_card.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"
#include "text/message.h"
#include "text/strings.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace statewalk::gui {

RuleCard::RuleCard()
    : rule_(makeWrappingLabel()), listHeading_(makeHeading({}, 1.15)), moves_(new MoveTable) {
    rule_->setObjectName("ruleInWords");
    listHeading_->setObjectName("listSize");
    listHeading_->setWordWrap(true);
    moves_->setMinimumHeight(190);
    moves_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(2);
    const auto explain = [column](const QString& text) {
        QLabel* label = makeQuietLabel(text);
        label->setWordWrap(true);
        column->addWidget(label);
    };
    column->addWidget(makeHeading(tr("The rule"), 1.15));
    explain(tr("A rule is intensional: it says how to find the moves."));
    column->addWidget(rule_);
    column->addSpacing(6);
    QPushButton* notation = makeButton(tr("Notation"));
    notation->setCheckable(true);
    notation->setToolTip(tr("Write the moves as a program would, instead of drawing them."));
    connect(notation, &QPushButton::toggled, moves_, &MoveTable::showNotation);
    auto* row = new QHBoxLayout;
    row->addWidget(listHeading_, 1);
    row->addWidget(notation);
    column->addLayout(row);
    explain(tr("A list is extensional: it names every move."));
    column->addWidget(moves_, 1);

    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(12, 8, 8, 8);
    outer->addWidget(makeScrolling(content, tr("The rule and the list")));
}

void RuleCard::setSpaceLayout(const SpaceLayoutPtr& spaceLayout) {
    rule_->setText(toQt(join(spaceLayout->puzzle->ruleInWords(), " ")));
    moves_->setSpaceLayout(spaceLayout);
    listHeading_->setText(
        spaceLayout->graph
            ? tr("The list: %1").arg(toQt(sayMoves(spaceLayout->graph->arcs().size())))
            : tr("The list is too long, so these are your moves only"));
}

} // namespace statewalk::gui
