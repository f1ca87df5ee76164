#include "gui/search/frontier_card.h"

#include "gui/parts/rules_button.h"
#include "gui/search/frontier_list.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label_slot.h"

#include <QGridLayout>
#include <QLabel>

namespace statewalk::gui {

FrontierCard::FrontierCard(const PlaySession& session, SearchRun& search, QWidget* parent)
    : Card(parent), search_(search), expanded_(makeHeading({}, 1.05)),
      generated_(makeHeading({}, 1.05)), frontier_(makeHeading({}, 1.05)),
      frontierList_(new FrontierList(search)) {
    auto* counters = new QWidget;
    auto* grid = new QGridLayout(counters);
    grid->setContentsMargins(4, 4, 4, 0);
    grid->setVerticalSpacing(0);
    const auto addCounter = [&](int column, const QString& title, QLabel* value, const char* name) {
        value->setObjectName(name);
        value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(makeQuietLabel(title), 0, column);
        grid->addWidget(new LabelSlot(value), 1, column);
        grid->setColumnStretch(column, column < 2 ? 4 : 3);
    };
    addCounter(0, tr("Expanded"), expanded_, "expanded");
    addCounter(1, tr("Generated"), generated_, "generated");
    addCounter(2, tr("Frontier"), frontier_, "frontier");

    auto* column = new QVBoxLayout(this);
    column->addWidget(counters);
    QLabel* caption = makeQuietLabel(tr("The frontier: waiting to be explored"));
    caption->setWordWrap(true);
    caption->setIndent(4);
    column->addWidget(caption);
    column->addWidget(frontierList_, 1);

    const auto explain = [&, counters] {
        counters->setToolTip(rulesAsHtml(search.algorithm(), search.rules(), *session.puzzle()));
    };
    connect(&search, &SearchRun::methodChanged, this, explain);
    connect(&search, &SearchRun::changed, this, &FrontierCard::refresh);
    connect(frontierList_, &FrontierList::nodeChosen, this, &FrontierCard::nodeChosen);
    explain();
    refresh();
}

void FrontierCard::setActive(bool active) {
    frontierList_->setActive(active);
}

void FrontierCard::refresh() {
    const auto& trace = search_.trace();
    const Trace::EventRecord now = trace ? trace->at(search_.position()) : Trace::EventRecord{};
    const bool past = search_.pastRecording();
    const Counters& whole = search_.outcome().counters;
    expanded_->setText(tr("%L1").arg(past ? whole.expanded : now.expanded));
    generated_->setText(tr("%L1").arg(past ? whole.generated : now.generated));
    frontier_->setText(past ? QStringLiteral("–") : tr("%L1").arg(now.frontier));
}

} // namespace statewalk::gui
